"""Has pytest run each C test too, and choose tests by a word for `make test ONLY=word`."""

import re
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
PROGRAMS = {"host": ROOT / "build/sanitized/tests/host", "chip": ROOT / "build/host/tests/chip"}
PATIENCE = 1800  # seconds; only so that a hang ends, so far more than any test needs


def pytest_addoption(parser):
    parser.addoption("--only", default="", help="a word in the name of a test, or of its file")


def pytest_collection_modifyitems(config, items):
    word = config.getoption("only").lower()
    items[:] = [item for item in items if word in item.nodeid.split("[")[0].lower()]


def pytest_collect_file(parent, file_path):
    if file_path.match("test_*.c"):
        return CFile.from_parent(parent, path=file_path)


class CFile(pytest.File):
    def collect(self):
        for number, line in enumerate(self.path.read_text().splitlines(), 1):
            if match := re.match(r"[A-Z_]*TEST[A-Z_]*\((\w+)", line):
                yield CTest.from_parent(self, name=match[1], line_number=number)


class CTest(pytest.Item):
    def __init__(self, line_number, **options):
        super().__init__(**options)
        self.line_number = line_number

    def runtest(self):
        program = PROGRAMS[self.path.parent.name] / self.path.stem
        result = subprocess.run([program, self.name], cwd=ROOT, timeout=PATIENCE, errors="replace",
                                stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        if result.returncode != 0:
            pytest.fail(self.explain(result), pytrace=False)

    def explain(self, result):
        """The place and the values of the failure, without cmocka's account of the run."""
        own_place = f"{self.path.relative_to(ROOT)}:{self.line_number}"
        found = re.search(r"(\S+:\d+): error: Failure!", result.stdout)
        # A test that fails frees nothing, so the leaks that follow are no news.
        output = result.stdout.split("\n[==========]")[0] if found else result.stdout
        values = re.sub(r"^\[(=+| +RUN +| +OK +| +PASSED +| +FAILED +)\].*\n"
                        r"|\[ +(ERROR|LINE) +\] --- |\S+: error: Failure!", "", output + "\n",
                        flags=re.M).strip() or f"it ended with status {result.returncode}"
        cases = re.findall(rf"^\[ +FAILED +\] {self.name} (.*)", output, re.M)
        return "\n".join([f"{found[1] if found else own_place}: {values}",
                          f"in the test at {own_place}", *(f"for {case}" for case in cases)])

    def reportinfo(self):
        return self.path, self.line_number - 1, self.name
