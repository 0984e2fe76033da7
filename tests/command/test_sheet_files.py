"""CSV and TSV files, as spreadsheets save them. tests/host/test_sheet_rules.c has the rules."""

import csv
import io

import pytest
from common import SAMPLE, assert_fails, assert_prints, pots

ANSWERS = "impossible\n" + SAMPLE


@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize("quoting", [csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
def test_a_sheet_gives_the_answers_of_the_plain_file(delimiter, quoting):
    rows = [["Jugs, week 2"], [], ["Pot 1", "Größe\n(l)", "目标"], ["# a remark, with a comma"],
            [2, 4, 3], [], [3, 5, 4], ["3 5 4"], ["count", 8, 5, 3, "to", 4, 4, 0, "pour only"]]
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, quoting=quoting).writerows(
        ["", *row] + [""] * 200 for row in rows)
    result = pots(stdin=text.getvalue().encode("utf-8-sig"), env={"LC_ALL": "C"})
    assert_prints(result, ANSWERS + SAMPLE + "7\n")
    assert "line 1: skipped as a heading" in result.stderr


def test_labels_are_left_out_in_rows_of_any_width():
    sheet = ",A,B,w,C\n17,3,5,to,4\n18,3,5,to,4,,\n19,3 5 to 4\n20,3,5,,4\n3 5 4\n21,,,,\n"
    result = pots(stdin=sheet.encode())
    assert_prints(result, SAMPLE * 5)
    assert "has the pots 3 5 and the goal 4\n" in result.stderr


def test_a_row_in_doubt_and_a_sheet_in_another_order_are_refused():
    assert_fails(pots(stdin=b"id,A,B,w,C\n1,3,5,to,4\n3 5 4\n"), 1, "line 2: error", "label",
                 output=SAMPLE)
    assert_fails(pots(stdin=b"target,small,large\n4,3,5\n3 5 4\n"), 1, "line 1: error", "order")


def test_only_the_last_headings_note_says_how_the_columns_were_read():
    result = pots(stdin=b"Plan C for a B grade\n#,sizes,,goal\ncount,8 5 3,to,4 _ 0\n")
    first, last = result.stderr.splitlines()
    assert result.returncode == 0 and first == "pots: line 1: skipped as a heading"
    assert last.startswith("pots: line 2: skipped") and last.endswith("8 5 3 and the goal 4 _ 0")


@pytest.mark.parametrize("cells", [40, 41, 42, 45])
def test_a_row_of_too_many_cells(cells):
    assert_fails(pots(stdin=",".join(map(str, range(10, 10 + cells))).encode()), 1, "80")


def test_full_width_forms():
    assert_prints(pots(stdin="２，４，３\n3\u30005\u30004\n".encode()), ANSWERS)
    assert_prints(pots("3，5，4"), SAMPLE)


def test_headings_stand_only_above_the_first_query():
    assert_fails(pots(stdin=b"A,B,C\n2,4,3\nA,B,C\n3,5,4\n"), 1, "line 3: error", output=ANSWERS)
    assert_fails(pots(stdin=b"A,B,C\n,,\n"), 1, "no query")
    assert_prints(pots(stdin=b"Counts of " + b"jugs " * 50 + b"\n2,4,3\n"), "impossible\n")
