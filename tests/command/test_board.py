"""make test-board, with a simulated board on a pseudo-terminal in the real one's place."""

import re

import pytest
from common import BUILD, FAULTY, ROOT, assert_succeeds, make, pots

QUERIES = [line for line in (ROOT / "tests/board/queries.txt").read_text().splitlines()
           if line and not line.startswith("#")]
VERSION = re.search(r'"(.*)"', (ROOT / "firmware/version.h").read_text())[1]


@pytest.fixture
def uno_with(serve, tmp_path):
    """Serves an Uno whose flash has other bytes in one place, and returns its device."""
    def serve_changed(old, new):
        image = (BUILD / "uno/pots.elf").read_bytes()
        assert old in image
        (tmp_path / "changed.elf").write_bytes(image.replace(old, new))
        return serve("--firmware", tmp_path / "changed.elf")[1]
    return serve_changed


def report_of_failure(device):
    result = make("test-board", f"PORT={device}")
    assert result.returncode != 0
    return result.stdout


def test_a_board_that_agrees(serve):
    report = assert_succeeds(make("test-board", f"PORT={serve()[1]}")).stdout
    assert f"    version {VERSION}, board uno, atmega328p" in report
    assert report.endswith(f"\n{len(QUERIES)} of {len(QUERIES)} replies agree with the simulated "
                           "board's.\n")


def test_the_first_reply_that_differs_is_shown(uno_with):
    report = report_of_failure(uno_with(b"DROP(\0", b"DRIP(\0"))
    replies = pots("--echo", stdin="\n".join(QUERIES).encode()).stdout.split("\n> ")
    assert f"\n{sum('DROP(' not in reply for reply in replies)} of {len(QUERIES)} replies" in report
    assert report.endswith("line 4:\n    > 3 5 4\n    expected: DROP(1)\n    got:      DRIP(1)\n")


def test_another_version_is_named(uno_with):
    report = report_of_failure(uno_with(f"version {VERSION}".encode(), b"version 0.0.1"))
    assert f"\n{len(QUERIES) - 1} of" in report and "the board has version 0.0.1" in report


def test_another_board_is_named(serve):
    report = report_of_failure(serve("--board", "diecimila")[1])
    assert "board diecimila" in report and "The cause is another board" in report


def test_a_board_that_fails_or_is_missing_is_no_success(serve):
    assert "No such file" in report_of_failure("/nowhere/tty")
    assert "pots: " in report_of_failure(serve("--firmware", FAULTY)[1])


def test_the_queries_reach_each_method_the_slowest_puzzles_and_a_refusal():
    methods = re.findall(r"^\| \[.*\| `(.*)` \|$", (ROOT / "docs/solvers.md").read_text(), re.M)
    slowest = re.findall(r"^\| The s(?:lowest|ame) .*`(.*)`",
                         (ROOT / "docs/measurements.md").read_text(), re.M)
    assert (len(methods), len(slowest)) == (9, 2)
    assert set(QUERIES) >= {*methods, *(f"count {line}" for line in slowest)}
    assert "no plan of up to" in pots(stdin="\n".join(QUERIES).encode()).stderr
