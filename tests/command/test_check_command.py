"""pots --check, from end to end. tests/host/test_check_examples.c has the rules."""

import pytest
from common import POTS, SAMPLE, assert_fails, pots, run

OTHER_WAY = "FILL(1) POUR(1,2) FILL(1) POUR(1,2) DROP(2) POUR(1,2) FILL(1) POUR(1,2)"


def check(puzzle, answer, *options):
    return pots("--check", *options, *puzzle.split(" "), stdin=answer.encode())


def assert_verdict(result, status, start, words=""):
    assert (result.returncode, result.stdout.count("\n")) == (status, 1), result.stderr
    assert result.stdout.startswith(start) and words in result.stdout


@pytest.mark.parametrize("puzzle, answer, status, start, words", [
    ("3 5 4", SAMPLE, 0, "right", "shortest"), ("2 4 3", "Impossible\n", 0, "right", "no plan"),
    ("3 5" + " " * 76 + "4", SAMPLE, 0, "right", ""),
    ("1000000000 1000000000 1000000000 500000000 to 1000000000 1000000000 1000000000 0",
     "FILL(3) FILL(2) FILL(1)", 0, "right", ""),
    ("9 8 7 6 5 4 to 1", "fill E, pour E into F", 0, "right", ""),
    ("3 5 4", "7" + SAMPLE[1:], 4, "wrong", "K is given as 7"),
    ("3 5 4", OTHER_WAY, 4, "wrong", "by 2"),
    ("3 5 4", "# mine\n" + OTHER_WAY, 5, "unreadable", "not 6; but the answer is not plain, as it"),
    ("3 5 2", "0 -> 2\n2 -> 1\n", 5, "unreadable", "semicolons inside"),
    ("3 5 4", "impossible", 4, "wrong", "length is 6"),
    ("1 1000000000" + " " * 59 + "500000000", "impossible", 4, "wrong", "length is 1000000000"),
    ("3 5 4", "impossible\n# I think", 5, "unreadable", "it has a comment"),
    ("3 5 2", "fill B, pour 3L into A", 5, "unreadable", "an amount"),
    ("3 5 2", "x" * 999, 5, "unreadable", "write"),
])
def test_each_verdict_has_its_line_and_status(puzzle, answer, status, start, words):
    assert_verdict(check(puzzle, answer), status, start, words)


def test_the_states_alone():
    assert "; --states reads" in check("3 5 2", "Top up: (0, 5). Tip over: (3, 2).").stdout
    assert "--states" not in check("3 5 2", "Top up: (0, 5).").stdout
    for answer, status, start in [("Top up: (0, 5). Tip over: (3, 2).", 0, "right"),
                                  ("0 5\n3 2\n0 2", 4, "wrong"),
                                  ("(0,5) (3,2)\nRecap: (0,5) (3,2)", 5, "unreadable"),
                                  ("Top up: (0, 5). Tip over.", 5, "unreadable")]:
        assert_verdict(check("3 5 2", answer, "--states"), status, start, "not the words")
    assert_fails(pots("--states", "3 5 2"), 2, "--check")


def test_what_cannot_be_judged_is_refused():
    assert_fails(check("997 991 983 to 500", "impossible"), 1, "cannot settle", "memory")
    assert_fails(check("3 5", SAMPLE), 1, "C is missing")
    for line in "help", "count 3 5 4", "3 5 to all", "":
        assert_fails(check(line, SAMPLE), 1, "one puzzle")
    assert_fails(pots("--check", "3 5 4", stdin=SAMPLE.encode("utf-16")), 1, "UTF-16")
    assert_fails(check("3 5 4 a.txt", ""), 1, "pots --check PUZZLE < a.txt")
    assert_fails(pots("--check"), 2, "needs a puzzle")


def test_one_move_more_than_the_board_rules_out_is_right():
    ruled_out = int(pots("count 1 10000 from 0 1 to 0 5000").stderr.split("up to ")[1].split()[0])
    moves = ["fill A", "pour A B"] * ruled_out

    def check_first(count):
        return check(f"1 10000 from 0 1 to {count % 2} {1 + count // 2}", " ".join(moves[:count]))

    assert_verdict(check_first(ruled_out + 1), 0, "right")
    assert_fails(check_first(ruled_out + 9), 1, "cannot settle")


def test_a_working_answer_that_beats_the_boards_blames_the_board(connect, file):
    with file(SAMPLE.encode()).open() as answer:
        board = connect("--check", "3  5  04", stdin=answer)
    assert board.greet_and_echo() == b"count 3 5 4\r"
    board.reply(b"7\r\n")
    assert_fails(board.result(), 3, "beats")


def test_an_answer_larger_than_the_memory_allowed():
    script = """ulimit -v 60000
                yes "FILL(1) POUR(1,2) $1" | head -n 100000 | "$0" --check 1 999999 100000"""
    assert_verdict(run("sh", "-c", script, POTS, " " * 800), 0, "right")


@pytest.mark.parametrize("text, options, status, start", [
    ("yes", "", 5, "unreadable"), ("yes 'pour A A'", "", 4, "wrong"),
    ("yes | tr '\\n' ' '", "", 5, "unreadable"), ("yes | tr -d '\\n'", "", 5, "unreadable"),
    ("yes 'FILL(1)'", "", 4, "wrong"), ("yes 'fill A, pour A B, drop B'", "", 4, "wrong"),
    ("yes '(0,5) (3,2)'", "", 4, "wrong"), ("yes '0 5'", "", 5, "unreadable"),
    ("yes ''", "", 5, "unreadable"), ("yes '# hm'", "", 5, "unreadable"),
    ("{ echo impossible; yes ''; }", "", 5, "unreadable"), ("yes", "--states", 5, "unreadable")])
def test_endless_text_gets_its_verdict(text, options, status, start):
    assert_verdict(run("sh", "-c", f'{text} | "$0" {options} --check 3 5 4', POTS), status, start)
