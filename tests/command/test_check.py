"""pots --check."""

import pytest
from common import POTS, SAMPLE, assert_fails, pots, run

OTHER_WAY = "FILL(1) POUR(1,2) FILL(1) POUR(1,2) DROP(2) POUR(1,2) FILL(1) POUR(1,2)"
STATES = "(0, 5) -- (3, 2) -- (0, 2) -- (2, 0) -- (2, 5) -- (3, 4)"
HALVING = "POUR(1,2) POUR(2,3) POUR(3,1) POUR(2,3) POUR(1,2) POUR(2,3) POUR(3,1)"


def numbered(form):
    return "".join(form.format(*step) for step in enumerate(SAMPLE.split()[1:], 1))


def check(puzzle, answer):
    return pots("--check", *puzzle.split(" "), stdin=answer.encode())


def assert_verdict(result, status, start, words=""):
    assert (result.returncode, result.stdout.count("\n")) == (status, 1), result.stderr
    assert result.stdout.startswith(start) and words in result.stdout


@pytest.mark.parametrize("puzzle, answer", [
    ("3 5 4", SAMPLE), ("3 5 4", SAMPLE[2:]), ("3,5,4", SAMPLE.lower().replace("\n", ", ")),
    ("3 5 4", "\ufeff" + SAMPLE.replace("\n", "\r\n")), ("3 5 4", SAMPLE.replace("\n", ";")),
    ("3 5 4", "6 Fill (2)\tpour( 2 , 1 )DROP(1)\xa0POUR（2，1）\n\n FILL(2),POUR(2, 1)"),
    ("3 5 4", "fill B\npour B A\nempty A\npour B A\nfill B\npour B A\nsuccess\n"),
    ("3 5 4", "# exercise 1\n" + numbered("{}. {}\n")), ("3 5 4", numbered("{}) {} ")),
    ("3 5 4", "6\r  # fill 1\r" + numbered("({})\r{}\r")), ("3 5 4", SAMPLE.replace("\n", "")),
    ("3 5 4", "Fill jug B. Pour jug B into jug A. Empty pot a; pour 2->1, fill 2, pour 2-1!"),
    ("3 5 4", str(SAMPLE.split()[1:])), ("3 5 4", "(0, 0) -- " + STATES), ("3 5 4", "6 " + STATES),
    ("3 5 4", "[" + STATES.replace("--", "→").replace("(", "[").replace(")", "]") + "]"),
    ("8 5 3 to 3 pour only", "0. (8,0,0)\n1. (3,5,0)"), ("3 5 0", "(0, 0)"),
    ("4 4 4", "1 FILL(1)"), ("4 4 4", "1 FILL(2)"), ("2 4 3", "Impossible\n"), ("3 5 0", "0"),
    ("8 5 3 to 4 4 0 pour only", HALVING), ("3 5 to total 8", "FILL(2) FILL(1)"),
    ("3 5 from 1 5 to 0 3 no tap", "POUR(2,1) DROP(1)"),
    ("3 5" + " " * 76 + "4", SAMPLE),
    ("1000000000 1000000000 1000000000 500000000 to 1000000000 1000000000 1000000000 0",
     "FILL(3) FILL(2) FILL(1)"),
])
def test_any_shortest_plan_is_right(puzzle, answer):
    assert_verdict(check(puzzle, answer), 0, "right")


@pytest.mark.parametrize("puzzle, answer, words", [
    ("3 5 4", "2 FILL(2) SPILL(1)", "'SPILL(1)' is no move"), ("3 5 4", "POUR(2)", "no move"),
    ("3 5 4", SAMPLE + "6", "'6' is no move"), ("3 5 4", "x" * 999, "no move"),
    ("3 5 4", "FILL(1", "no move"), ("2 4 3", "impossible FILL(1)", "follows"),
    ("3 5 4", "", "empty"), ("3 5 0", "# exercise 1\n", "empty"), ("3 5 4", "-1", "'-1' is no"),
    ("3 5 4", "fill 2\nLeere  Töpfe 1\n", "'Leere  Töpfe 1' is no move, at move 2; write"),
    ("3 5 4", "pour 2, empty 1", "'pour 2' is no move"), ("3 5 4", "fill 0", "count from 1"),
    ("3 5 4", "fill C", "not allow fill C"), ("3 5 4", "fill 18", "not allow"),
    ("3 5 4", "fill ½ B" + SAMPLE[9:], "'fill ½ B' is no move"),
    ("3 5 4", "do not " + SAMPLE[2:], "'do not'"), ("3 5 4", SAMPLE + "twice", "'twice'"),
    ("3 5 4", "success " + SAMPLE[2:], "follows"), ("3 5 4", SAMPLE.replace("2", "-2", 1), "no"),
    ("3 5 4", SAMPLE.replace("DROP(1)", "DROP(1,2)").replace("\n", " "), "'DROP(1,2)' is no"),
    ("3 5 4", SAMPLE.replace("DROP(1)", "drop 1 2."), "no move"),
    ("3 5 4", numbered("{}. {}\n").replace("FILL(2)", "fill", 1), "'fill' is no move"),
    ("3 5 4", STATES.replace("(0, 2) -- ", ""), "leads from 3 2 to (2, 0), at move 3"),
    ("3 5 4", STATES.replace("(3, 2)", "(3, -2)"), "'(3, -2)' is no state"),
    ("3 5 4", "(0, 5, 0)", "no state of 2 pots"), ("3 5 4", "(0, 5, 1, 2, 3)", "no move"),
    ("3 5 4", "(0, 5) -- " + STATES, "by 1"), ("3 5 4", "fill B " + STATES, "'(0, 5)' is no move"),
    ("8 5 3 to 5 pour only", "(8, 5, 0)", "no move that this puzzle allows"),
    ("3 5 4", "9 FILL(3)", "not allow FILL(3)"), ("3 5 4", "POUR(1,1)", "not allow"),
    ("3 5 4", "POUR(0,1)", "not allow"), ("3 5 4", "DROP(0)", "not allow"),
    ("3 5 4", SAMPLE.replace("DROP(1)", "POUR(1,0)"), "not allow"),
    ("8 5 3 to 4 no tap", "DROP(1) FILL(1)", "not allow FILL(1), at move 2"),
    ("8 5 3 to 4 pour only", "DROP(1)", "not allow"),
    ("3 5 4", "7" + SAMPLE[1:], "K is given as 7"), ("3 5 4", "6", "K is given as 6"),
    ("3 5 4", str(2**64 + 6) + SAMPLE[1:], "K is given"),
    ("3 5 4", " ".join(reversed(SAMPLE[2:].split())), "not reached; the pots end with 2 5"),
    ("3 5 4", "0", "end with 0 0"), ("3 5 4", SAMPLE[2:] + "DROP(2)", "end with 3 0"),
    ("3 5 4", OTHER_WAY, "by 2"), ("3 5 4", "DROP(1)" + SAMPLE[1:], "by 1"),
    ("3 5 4", "impossible", "length is 6"), ("997 991 983 to 500", "FILL(1)", "not reached"),
    ("1 1000000000" + " " * 59 + "500000000", "impossible", "length is 1000000000"),
])
def test_the_first_fault_is_named(puzzle, answer, words):
    assert_verdict(check(puzzle, answer), 4, "wrong", words)


def test_what_cannot_be_judged_is_refused():
    assert_fails(check("997 991 983 to 500", "impossible"), 1, "cannot settle", "255")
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
