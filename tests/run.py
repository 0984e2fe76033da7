"""usage: run.py [CMOCKA_PROGRAM | PATTERN]...

Runs the cmocka programs and the tests in command/ side by side, and ends with one total.
A pattern picks the tests of command/ whose names contain it.
"""

import os
import re
import subprocess
import sys
import unittest
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor, as_completed
from pathlib import Path
from typing import NamedTuple

PROGRAM_TIMEOUT_SECONDS = 600  # only so that a hang ends


class Outcome(NamedTuple):
    name: str
    passed: int
    failed: int
    details: str


def run_program(path: str) -> Outcome:
    result = subprocess.run(["timeout", str(PROGRAM_TIMEOUT_SECONDS), path],
                            env={**os.environ, "CMOCKA_MESSAGE_OUTPUT": "TAP"},
                            stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                            text=True, errors="replace")
    passed = len(re.findall(r"^ok ", result.stdout, re.M))
    failed = len(re.findall(r"^not ok ", result.stdout, re.M))
    if result.returncode != 0 or passed == 0:
        failed = max(failed, 1)
    return Outcome(Path(path).name, passed, failed, re.sub(r"(?m)^ok .*\n", "", result.stdout))


def run_case(case: unittest.TestCase) -> Outcome:
    result = unittest.TestResult()
    case.run(result)
    faults = [f"{test}\n{text}" for test, text in result.errors + result.failures + result.skipped]
    return Outcome(case.id(), int(not faults), int(bool(faults)), "".join(faults))


def cases_in(suite: unittest.TestSuite) -> Iterator[unittest.TestCase]:
    for test in suite:
        yield from cases_in(test) if isinstance(test, unittest.TestSuite) else [test]


def main() -> int:
    sys.dont_write_bytecode = True
    programs = [argument for argument in sys.argv[1:] if Path(argument).is_file()]
    patterns = [argument for argument in sys.argv[1:] if argument not in programs] or [""]
    suite = unittest.defaultTestLoader.discover(str(Path(__file__).parent / "command"))
    cases = [case for case in cases_in(suite) if any(part in case.id() for part in patterns)]
    passed = failed = 0

    # Twice the cores, because many of the tests wait for a board that runs in real time.
    with ProcessPoolExecutor(2 * len(os.sched_getaffinity(0))) as pool:
        jobs = [pool.submit(run_case, case) for case in cases]
        jobs += [pool.submit(run_program, program) for program in programs]
        for job in as_completed(jobs):
            outcome = job.result()
            passed += outcome.passed
            failed += outcome.failed
            print(f"FAIL {outcome.name}\n{outcome.details}" if outcome.failed
                  else f"ok   {outcome.name}", flush=True)
    print(f"{passed} passed, {failed} failed")
    return 0 if passed and not failed else 1


if __name__ == "__main__":
    sys.exit(main())
