"""Queries from the command line and from files."""

import random
import re
import signal
import subprocess

import pytest
from common import (BOARDS, ENDLESS, PATIENCE, POTS, SAMPLE, assert_fails, assert_prints,
                    assert_succeeds, pots, read_until, run)


def test_answers():
    assert_prints(pots("3", "5", "4"), SAMPLE)
    assert_prints(pots("3, 5, 4"), SAMPLE)
    assert_prints(pots("2", "4", "3"), "impossible\n")
    assert_prints(pots("count", "99", "100", "50"), "196\n")
    assert_prints(pots("count 24 13 11 5 to 8 8 8 0 pour only"), "6\n")
    assert_prints(pots("1 2 4 9 to 0 0 4 5"), "2\nFILL(4)\nPOUR(4,3)\n")
    for line in ["8 5 3 to 4 4 0 pour only", "9 4 2 1 to 7", "3 5 to 4", "3 5 to 0", "6 9 to 4"]:
        assert_succeeds(pots("show", line))
    assert "goal reached at step 6\n" in pots("show", "3", "5", "4").stdout


def test_refusals():
    assert_fails(pots("-3", "5", "4"), 1, "A has a sign")
    assert_fails(pots("3", "-5", "4"), 1, "B has a sign")
    assert_fails(pots("3", "5"), 1, "C is missing")
    assert_fails(pots("3 5 4\n2 4 3"), 1, "control character")
    assert_fails(pots("--", "--help"), 1, "error")
    assert_fails(pots("> 3 5 4"), 1, "error")
    assert_fails(pots("pots 3 5 4"), 1, "unknown command")


def test_a_refusal_for_memory_advises_the_pc():
    for board in "uno", "mega", "diecimila":
        assert_fails(pots("--board", board, "255 254 253 to 99 50 0"), 1, "memory",
                     "try --board pc")


def test_a_quoted_word_is_not_taken_for_the_boards_own():
    assert "--board" not in pots("3 5 to 4 memory").stderr


def test_the_rows_of_all_are_output_even_before_an_error():
    assert_fails(pots("9999 5000 2 to 9996 0 all"), 1, "memory", output="0 8\n1 unknown\n2 7\n")
    assert_prints(pots(stdin=b"1,2,to,all\n"), "0 0\n1 1\n2 1\nhardest: 1, in 1 move\n")


def test_echo_puts_each_answer_and_each_error_under_its_line():
    result = pots("--echo", stdin="A,B,C\n3,5,4\n# note\ncount 3 5\n3 é\ncount 2 4 3\n".encode())
    assert_fails(result, 1, "line 4: error", output=(
        f"> 3,5,4\n{SAMPLE}> count 3 5\nerror: C is missing; type three numbers, A B C\n"
        "> 3 ?\nerror: the line has a character that is not ASCII\n> count 2 4 3\nimpossible\n"))
    assert_prints(pots("--echo", "count", "3", "5", "4"), "> count 3 5 4\n6\n")
    assert pots("--echo", "3 5 x").stdout.startswith("> 3 5 x\nerror: ")


def test_every_board():
    for board in *BOARDS, "pc":
        assert f"board {board}," in pots("info", "--board", board).stdout


def test_help_and_version():
    assert "--bootloader FILE" in assert_succeeds(pots("--help")).stdout
    version = re.fullmatch(r"pots (\d+\.\d+\.\d+)\n", pots("--version").stdout)[1]
    assert version in pots("info").stdout


def test_wrong_options():
    for arguments, words in [
            ("--frobnicate", ["--frobnicate"]), ("-x", ["-x"]), ("--board", ["needs a value"]),
            ("--board leonardo", [*BOARDS, " pc"]),
            ("--baud fast", ["fast"]), ("--baud 0", ["--baud"]),
            ("--baud 4294976896", ["--baud"]), ("--pty 3 5 4", ["--pty"]),
            ("--port x --firmware y", ["--port"]), ("--port x --stats", ["--stats"]),
            ("--bootloader x", ["--pty"]), ("--echo --check 3 5 4", ["--echo"])]:
        assert_fails(pots(*arguments.split()), 2, *words)


def test_stats():
    result = pots("--stats", stdin=b"3 5 4\ncount 99 100 50\n")
    assert_prints(result, SAMPLE + "196\n")
    short, long = map(int, re.findall(r"(\d+) cycles", result.stderr))
    assert 3 * short < long
    assert re.search(r"peak stack \d+ bytes", result.stderr)


def test_the_judges_format():
    result = pots(stdin=b"3 5 4\n")
    assert (result.returncode, result.stdout, result.stderr) == (0, SAMPLE, "")


def test_files_as_people_save_them():
    for text in ["3 5 4\n2 4 3", "3 5 4\r\n2 4 3\r\n", "3 5 4\r2 4 3\r", "3 5 4\r\r\n2 4 3\n\n",
                 "\ufeff# caf\xe9\r\n3 5 4\r\n \t# " + "x" * 500 + "\n\ufeff2 4 3\n",
                 " " * 999 + "3\t5\xa04" + "\t\xa0" * 999 + "\n  \n2;4;3",
                 "3 5" + " " * 76 + "4\n2 4 3\n"]:
        assert_prints(pots(stdin=text.encode()), SAMPLE + "impossible\n")
    assert_prints(pots(stdin=b""), "")


def test_a_refused_line_is_numbered_and_the_rest_answered():
    for line, word in [(b"3 5", "missing"), (b"3 5 \xc3\xa9", "ASCII"), (b"3 5 4\xc2", "ASCII"),
                       (b"3 5" + b" " * 77 + b"4", "80"), (b"3 5 9\x7f4", "control"),
                       (b"9\x153 5 4", "control"), (b"\x033 5 4", "control"),
                       (b"3 5 4\x1b[A", "control"), (b"3 5 4\0", "control")]:
        assert_fails(pots(stdin=b"2 4 3\r\n\r\n" + line + b"\r\n3 5 4"), 1,
                     "line 3:", word, output="impossible\n" + SAMPLE)


def test_utf_16_is_named():
    for encoding in "utf-16", "utf-16-le", "utf-16-be":
        assert_fails(pots(stdin="3 5 4\r\n".encode(encoding)), 1, "UTF-16")


def test_binary_input_gets_a_short_refusal():
    for result in [pots(stdin=POTS.read_bytes()),
                   pots(stdin=random.Random(1).randbytes(1 << 20)),
                   run("sh", "-c", '"$0" </dev/zero', POTS)]:
        assert_fails(result, 1, "binary")
        assert len(result.stderr) < 2000


def test_a_line_larger_than_the_memory_allowed():
    script = r"""ulimit -v 60000
                 { head -c 80000000 /dev/zero | tr '\0' 9; echo; echo 3 5 4; } | "$0" """
    assert_fails(run("sh", "-c", script, POTS), 1, "line 1:", "80", output=SAMPLE)


def test_each_reply_comes_before_the_next_line_is_read(start):
    process = start(POTS, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    for line_end in b"\r", b"\n":
        process.stdin.write(b"count 3 5 4" + line_end)
        assert read_until(process.stdout.fileno(), b"\n") == b"6\n"


def test_an_endless_plan_ends_with_its_reader(start):
    process = start(POTS, ENDLESS, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
    assert process.stdout.readline() == b"1000000000\n"
    process.stdout.close()
    assert process.wait(PATIENCE) == -signal.SIGPIPE
    assert process.stderr.read() == b""


@pytest.mark.parametrize("arguments", ["3 5 4", "--help", "--version"])
def test_a_full_disk_is_reported(arguments):
    assert_fails(run("sh", "-c", f'"$0" {arguments} >/dev/full', POTS), 2, "cannot write")


@pytest.mark.parametrize("name", ["queries.txt", "571.in", "input"])
def test_a_file_as_an_argument_gets_a_hint(name, tmp_path):
    (tmp_path / "input").touch()
    assert_fails(pots(name, cwd=tmp_path), 1, f"pots < {name}")
    assert "pots <" not in pots("3.5 5 4", cwd=tmp_path).stderr
