"""pots --check."""

import pytest
from common import POTS, SAMPLE, assert_fails, pots, run

OTHER_WAY = "FILL(1) POUR(1,2) FILL(1) POUR(1,2) DROP(2) POUR(1,2) FILL(1) POUR(1,2)"
STATES = "(0, 5) -- (3, 2) -- (0, 2) -- (2, 0) -- (2, 5) -- (3, 4)"
HALVING = "POUR(1,2) POUR(2,3) POUR(3,1) POUR(2,3) POUR(1,2) POUR(2,3) POUR(3,1)"


def numbered(form):
    return "".join(form.format(*step) for step in enumerate(SAMPLE.split()[1:], 1))


def check(puzzle, answer, *options):
    return pots("--check", *options, *puzzle.split(" "), stdin=answer.encode())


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
    ("3 5 4", "Fill jug B. Pour jug B into jug A. Empty pot a; pour 2->1, fill 2, pour 2--> 1!"),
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


# In these, / stands for a line end.
@pytest.mark.parametrize("answer", [
    "(0,0) -> (0,5) / (0,5) -> (3,2)", "Step 1: fill B / Step 2: pour from B to A",
    "Fill B (0,5), then pour B A (3,2)", "0 5 / 3 2", "2 / 0,0 / 0,5 / 0,5 / 3,2 / success",
    "Fill the 5 litre jug / Pour the 5 litre jug into the 3 litre jug", "fill 5L, pour 5L 3-gallon",
    "1. 0 5 / 2. 3 2", "1 (0,0) / 2 (0,5) / 3 (3,2)", "0 fill B 1 pour B A",
    "2 1 fill B 2 pour B A",
    "1 / fill B / 2 / pour B A", "7. fill B / 7) pour B A", "2. / fill B / pour B A",
    "fill 5 litres, pour 5 litres into 3 litres", "1. fill B / 2. (3,2)",
    "(0,5) pour B A", "Step 1 / fill B / Step 2 / pour B A",
])
def test_plans_as_they_are_published(answer):
    assert_verdict(check("3 5 2", answer.replace(" / ", "\n")), 0, "right")


@pytest.mark.parametrize("answer, words", [
    ("fill B / pour B <- A", "'pour B <- A'"), ("fill B / pour B \u2190 A", "at move 2"),
    ("fill B / pour into B A", "'pour into B A'"), ("fill B / pour B from A", "pour from A into B"),
    ("fill to B / pour B A", "'fill to B'"), ("fill B from A / pour B A", "'fill B from A'"),
    ("(0,5)(3, .2)", "'(3, .2)'"), ("(0,5)(3, -2)", "'(3, -2)'"), ("(0,5)(3, \u22122)", "whole"),
    ("fill B / pour 2-1", "'pour 2-1'"), ("-1", "'-1'"), ("fill 5", "size"), ("fill 5", "place"),
    ("fill 4L", "unit"), ("fill 0", "'fill 0'"), ("fill C", "'fill C'"), ("POUR(1,0)", "place"),
    ("(0, 5, 0)", "each pot"), ("0 5 0", "each pot"), ("(0, 5, 1, 2, 3)", "each pot"),
    ("fill B 0 5 / pour B A", "'0'"), ("2 FILL(2) SPILL(1)", "'SPILL(1)'"), ("x" * 999, "write"),
    ("POUR(2)", "'POUR(2)'"), ("FILL(1", "one line"), ("FILL(2,2) POUR(2,1)", "'FILL(2,2)'"),
    ("1. fill / 2. pour B A", "'fill'"), ("fill \xbd B", "'fill \xbd B'"),
    ("fill B / Gie\xdfe  B", "'Gie\xdfe  B', at move 2"), ("do not fill B", "'do not'"),
    ("fill B / pour B A / twice", "'twice'"), ("fill B / pour B A / 2", "'2'"),
    ("fill B 7 pour B A", "counts on"), ("fill B / 7. / pour B A", "counts on"),
    ("fill B / pour 3 litres into A", "'pour 3 litres into A'"), ("fill B\u200b", "'fill B?'"),
    ("impossible fill B", "impossible alone"), ("success fill B", "'success'"),
])
def test_what_is_not_understood_gets_no_guess(answer, words):
    assert_verdict(check("3 5 2", answer.replace(" / ", "\n")), 5, "unreadable", words)


def test_a_size_that_two_pots_have_names_neither():
    assert_verdict(check("4 4 4", "fill 4L"), 5, "unreadable", "only one")


def test_the_states_alone():
    prose = "We top up the big one: (0, 5).\n2. POUR(2,1) leaves\n3 2\nand (1) is the trick."
    assert_verdict(check("3 5 2", prose), 5, "unreadable", "--states")
    assert "--states" not in check("3 5 2", "We top up the big one").stdout
    for answer, status, start in [
            (prose, 0, "right"), ("Fill (0,5)\nPour (3,2)", 0, "right"), ("impossible", 4, "wrong"),
            (prose.replace("3 2", "3 1"), 4, "wrong"), ("fill B, pour B A", 5, "unreadable"),
            ("(0,5) (3,2) (3,-2)", 5, "unreadable"), ("(0,5,0)", 5, "unreadable")]:
        assert_verdict(check("3 5 2", answer, "--states"), status, start, "not the words")
    assert_fails(pots("--states", "3 5 2"), 2, "--check")


@pytest.mark.parametrize("puzzle, answer, words", [
    ("3 5 4", "", "empty"), ("3 5 0", "# exercise 1\n", "empty"), ("3 5 0", "success", "empty"),
    ("3 5 2", "99.\nFILL(2)\nPOUR(2,1)", "K is given as 99"), ("3 5 4", "POUR(1,1) x", "not allow"),
    ("3 5 2", "1\nFILL(2)\nPOUR(2,1)", "K is given as 1"), ("3 5 5", "0\nFILL(2)", "K is given"),
    ("3 5 2", "1\n1. FILL(2)\n2. POUR(2,1)", "K is given as 1"),
    ("3 5 2", "fill B (3,2)", "fill B leads to 0 5, not to (3,2), at move 1"),
    ("3 5 4", STATES.replace("(0, 2) -- ", ""), "leads from 3 2 to (2, 0), at move 3"),
    ("8 5 3 to 5 pour only", "(8, 5, 0)", "no move that this puzzle allows"),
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


def test_endless_text_gets_its_verdict():
    assert_verdict(run("sh", "-c", 'yes | "$0" --check 3 5 4', POTS), 5, "unreadable")
