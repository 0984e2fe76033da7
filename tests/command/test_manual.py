"""The examples in the README and the manual, run as they are written."""

import re
import sys

import pytest
from common import POTS, ROOT, SAMPLE, assert_prints, assert_succeeds, examples_in, pots, run

# POJ 3414 by breadth-first search, with a switch that makes it overlook pot 2.
PROGRAM = """
def length(a, b, c, faulty=False):
    seen, states, moves = set(), {(0, 0)}, 0
    while states:
        if any(x == c or (y == c and not faulty) for x, y in states):
            return moves
        seen |= states
        states = {after for x, y in states for after in [
            (a, y), (x, b), (0, y), (x, 0), (min(a, x + y), max(0, x + y - a)),
            (max(0, x + y - b), min(b, x + y))]} - seen
        moves += 1
    return "impossible"
"""


def recipe(title, folder, with_stubs):
    page = (ROOT / "docs/recipes.md").read_text()
    code = re.search(rf"^## {title}.*?^```sh\n(.*?)^```", page, re.S | re.M)[1]
    return run("sh", "-c", code, cwd=folder, env=with_stubs(pots=f'exec "{POTS}" "$@"',
                                                            dpkg_query="echo installed"))


def test_the_readmes_first_command(with_stubs):
    command = examples_in("README.md", "sh")[0].splitlines()[0]
    env = with_stubs(dpkg_query="echo installed")
    assert_prints(run("sh", "-c", command, cwd=ROOT, env=env), SAMPLE)


@pytest.mark.parametrize("page", ["README.md", "docs/puzzles.md"])
def test_the_transcripts(page):
    transcripts = examples_in(page, "text")
    assert transcripts
    for transcript in transcripts:
        for line, reply in re.findall(r"^> (.*)\n((?:[^>].*\n)*)", transcript, re.M):
            assert_prints(pots(line), reply)


def test_the_program_on_the_design_page(tmp_path):
    [code] = examples_in("docs/design.md", "c")
    source = ('#include <stdio.h>\n#include "firmware/puzzle/solver.h"\n'
              f"int main(void) {{\n{code}}}\n")
    assert_succeeds(run("cc", "-Wall", "-Werror", f"-I{ROOT}", "-o", tmp_path / "example", "-xc",
                        "-", *ROOT.glob("firmware/puzzle/*.c"), stdin=source.encode()))
    assert_prints(run(tmp_path / "example"), "12 23 31 23 12 23 ")


def test_the_gallery():
    page = (ROOT / "docs/puzzles.md").read_text()
    rows = re.findall(r"^\|.*\| `(\d.*)` \| (\w+) \|$", page, re.M)
    assert len(rows) >= 10
    for line, length in rows:
        assert_prints(pots("count", line), f"{length}\n")
        if not line.startswith("21 127"):
            assert_prints(pots("--board", "diecimila", "count", line), f"{length}\n")


def test_the_hardest_target(tmp_path, with_stubs):
    oracle = {}
    exec(PROGRAM, oracle)
    lengths = {c: oracle["length"](7, 11, c) for c in range(1, 12)}
    target, length = map(int, recipe("The hardest", tmp_path, with_stubs).stdout.split())
    assert lengths[target] == length == max(lengths.values())


@pytest.mark.parametrize("faulty, output", [(False, ""), (True, "1 2 2: K is 1, not impossible\n")])
def test_finding_a_programs_first_mistake(faulty, output, tmp_path, with_stubs):
    program = tmp_path / "my-program"
    program.write_text(f"#!{sys.executable} -IS\n{PROGRAM}\n"
                       f"print(length(*map(int, input().split()), {faulty}))\nprint('FILL(1)')\n")
    program.chmod(0o755)
    assert_prints(recipe("Checking your own", tmp_path, with_stubs), output)


def test_a_pour1_file(tmp_path, with_stubs):
    (tmp_path / "pour1.in").write_bytes(b"3\r\n5\r\n2\r\n3\r\n2\r\n3\r\n4\r\n\r\n40000\r\n1\r\n7")
    assert_prints(recipe("A SPOJ", tmp_path, with_stubs), "2\n-1\n14\n")


@pytest.mark.parametrize("queries, expected, passes", [
    ("3 5 4\n", SAMPLE, True), ("3 5 4\n", "impossible\n", False), ("3 5\n", "", False)])
def test_a_users_own_ci(queries, expected, passes, tmp_path, with_stubs):
    (tmp_path / "pots").symlink_to(ROOT)
    (tmp_path / "queries.txt").write_text(queries)
    (tmp_path / "expected.txt").write_text(expected)
    assert (recipe("In your own CI", tmp_path, with_stubs).returncode == 0) == passes
