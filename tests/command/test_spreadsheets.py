"""CSV and TSV files, as spreadsheets save them."""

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


def test_full_width_forms():
    assert_prints(pots(stdin="２，４，３\n3\u30005\u30004\n".encode()), ANSWERS)
    assert_prints(pots("3，5，4"), SAMPLE)


@pytest.mark.parametrize("row, words", [
    ("#N/A,11,6", "spreadsheet"), ('"#DIV/0!";11;6', "spreadsheet"), (",#VALUE!", "spreadsheet"),
    ("#NAME?\t11\t6", "spreadsheet"), ("#WERT!;#NV;6", "spreadsheet"),
    ("#ЗНАЧ!;11;6", "spreadsheet"), ("3,#N/A,6", "B has a letter"),
    ('"1,500",700', "separator inside"), ('"1,500",700,"1,000"', "separator inside"),
    ('"1 500"\t700', "separator inside"), ('"3""0",5,4', "quote"), ('3"0",5,4', "quote"),
    ('"3,5,4', "separator inside"), ('3,5,"4', "quote"), ("3,,5,4", "B is missing"),
    (",5,4", "C is missing"), ("A1,B2,C3", "unknown command"), ("count,A,B", "A has a letter"),
    ("SHOW", "A is missing"), ("3rd try", "letter"),
])
def test_a_bad_first_row_is_no_heading_and_no_comment(row, words):
    assert_fails(pots(stdin=f"{row}\n2,4,3\n".encode()), 1, "line 1: error", words,
                 output="impossible\n")


@pytest.mark.parametrize("comment", ["#3,5,4", "#A,B,C", "#TODO!", "# N/A", "#NUMBERS", "#注意！"])
def test_comments_stay_comments(comment):
    result = pots(stdin=f"2,4,3\n{comment}\n".encode())
    assert (result.returncode, result.stdout, result.stderr) == (0, "impossible\n", "")


def test_headings_stand_only_above_the_first_query():
    assert_fails(pots(stdin=b"A,B,C\n2,4,3\nA,B,C\n3,5,4\n"), 1, "line 3: error", output=ANSWERS)
    assert_fails(pots(stdin=b"A,B,C\n,,\n"), 1, "no query")
    assert_prints(pots(stdin=b"Counts of " + b"jugs " * 50 + b"\n2,4,3\n"), "impossible\n")
