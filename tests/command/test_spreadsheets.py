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


@pytest.mark.parametrize("sheet", [
    '"","A","B","w","C"\n"1",3,5,"to",4', ",A,B,C\n0,3.0,5.0,4.0", "\tA\tB, small\tC\n7\t3\t5\t4",
    ";A;B;C\n;3;5;4", ",A,B,C\n3,5,4", "Pot 1,Pot 2,Pot 3,to,Goal\n3,5,,to,4",
    "Count,A,B,C\n,3,5,4", "A1,B2,C3\n3,5,4", "Saved 2026-01-05 12:30\n3 5 4",
    '"Pot\n1","Pot\r\n2","Goal\n\n4 at most"\n3,5,4', ',"A\n1",B,C\n1,3,5,4', '"Title\n3 5 4',
    "3 5;to;4", "3\t\t5\t\t\t4", "3,\t5,\t4", "\t3,5,to,,4", '"3" "5" "4"', "3,5,to,_ 4",
    "3;5 to 3,4", "3 005 004", "3\t5\tfrom\t0 0\t\tto\t\t4",
])
def test_a_row_is_read_by_its_cells(sheet):
    assert_prints(pots(stdin=sheet.encode()), SAMPLE)


def test_labels_are_left_out_in_rows_of_any_width():
    sheet = ",A,B,w,C\n17,3,5,to,4\n18,3,5,to,4,,\n19,3 5 to 4\n20,3,5,4\n3 5 4\n21,,,,\n"
    result = pots(stdin=sheet.encode())
    assert_prints(result, SAMPLE * 5)
    assert "has the pots 3 5 and the goal 4\n" in result.stderr


@pytest.mark.parametrize("sheet", [
    "id,A,B,w,C\n1,3,5,to,4", "#,A,B,w,C\n1,3,5,to,4", "id;A;B;w;C\n17;3;5;to;4",
    '"A" "B" "w" "C"\n"1" 3 5 "to" 4', "V1\tV2\tV3\tV4\n1\t3\t5\tto\t4", '"q"\n"1"\t"3 5 to 4"',
    ",A,B,,C\n1,3,5,to,4", '"A"\t"B"\t"w"\t"C"\n"1"\t3\t5\t"to"\t4', '"q"\n"1" "3 5 to 4"',
    '"" "A" "B" "w" "C"\n"1" 3 5 "to" 4', "A,B,C,D\n2,3,5,to,4", "A\tB\tC\tD\n2\t3 5\tto\t4",
    ",id,A,B,w,C\n,1,3,5,to,4", "Week 2\n8,5,3,to,4", '"A" "B" "C" "D"\n"1" "3" "5" "to" "4"',
])
def test_a_number_that_could_be_a_label_or_a_pot_refuses_its_row(sheet):
    row = sheet.split("\n")[1]
    assert_fails(pots(stdin=f"{sheet}\n3 5 4\n{row}".encode()), 1, "line 2: error", "line 4: error",
                 "A,B,C", "sizes in one cell", output=SAMPLE)


@pytest.mark.parametrize("sheet", [
    "A,B,C,w,D\n1,3,5,to,4", "1,3,5,to,4", "A B w C\n1 3 5 to 4", ",A,B,,,C\n,1,3,5,to,4",
    "Can 1 (l),Can 2 (l),Can 3 (l),,Goal\n1,3,5,to,4", "\u0410,\u0411,\u0412,,\n1,3,5,to,4",
    "\u68761,\u68762,\u68763,,\n1,3,5,to,4", "sizes,,goal\n1 3 5,to,4", "A,B\n1,5,4",
    "note,x,y,z,,\n,1,3,5,to,4",
])
def test_a_first_pot_stays_a_pot(sheet):
    plain = pots(sheet.split("\n")[-1].replace(",", " "))
    assert_prints(pots(stdin=sheet.encode()), plain.stdout)


@pytest.mark.parametrize("heading", ["C,A,B", "b;a;c", '"C","A","B"', "C A B", ",C,A,B",
                                     "C,A,B\n(l),(l),(l)"])
def test_titles_in_another_order_refuse_the_sheet(heading):
    assert_fails(pots(stdin=f"{heading}\n4,3,5\n3 5 4\n".encode()), 1, "line 1: error", "order")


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


@pytest.mark.parametrize("row, words", [
    ("#N/A,11,6", "spreadsheet"), ('"#DIV/0!";11;6', "spreadsheet"), (",#VALUE!", "spreadsheet"),
    ("#NAME?\t11\t6", "spreadsheet"), ("#WERT!;#NV;6", "spreadsheet"),
    ("#ЗНАЧ!;11;6", "spreadsheet"), ("3,#N/A,6", "B has a letter"),
    ('"1,500",700', "separator inside"), ('"1,500",700,"1,000"', "separator inside"),
    ('"1 500"\t700', "separator inside"), ('"3""0",5,4', "quote"), ('3"0",5,4', "quote"),
    ('"3,5,4', "separator inside"), ('3,5,"4', "quote"), ("3,,5,4", "is empty"),
    (",5,4", "C is missing"), ("count,3,B", "error"), ("SHOW 3", "B is missing"),
    ("3rd try", "letter"), ("NaN,5,4", "unknown"), ("x 5 4", "unknown"), ("-3,5,x", "sign"),
    ("#WERT!;5;3;to;4", "spreadsheet"), ("#YOK,5,4", "spreadsheet"), ("###,5,4", "spreadsheet"),
    ("#HIÁNYZIK;5 3;to;4", "spreadsheet"), ("#¡DIV/0!\t5\t4", "spreadsheet"),
    ("#WERT!", "spreadsheet"), ("#SAKNAS! 5 4", "spreadsheet"),
    ("count 3000 5000 to 1,000", "ambiguous"), ("count,3000,5000,to,1 000", "ambiguous"),
    ("count\t3000\t5000\tto\t1\xa0000", "ambiguous"), ("count;3;5;to;1,5", "ambiguous"),
    ("3000\t5000\tto\t1,000", "ambiguous"), ("1 500\t2 500\tto\t500", "ambiguous"),
    ("count;1500 700;to;1 000", "ambiguous"), ("count,1500 700,to,1 050", "ambiguous"),
    ("trace 3", "B is missing"), ("3000 5000 to 1 000", "ambiguous"), ("(3,5,4)", "symbol"),
    ("[3 5 4]", "symbol"), ("\u201c3\u201d,\u201c5\u201d,x", "ASCII"), ("#ЗНАЧ!", "spreadsheet"),
    ("#TODO!", "spreadsheet"), ("#NOM ?", "spreadsheet"), ("#Н/Д", "spreadsheet"),
    ("#Error,5,4", "spreadsheet"), ("###,3,5,4", "spreadsheet"), ("info 3", "nothing after"),
    ("3000 5000;to;1,000", "ambiguous"), ("8\t\t3\tto\t4", "is empty"), ("8,,3,to,4", "is empty"),
    ("8\t\t3\tto all", "is empty"),
    ('8;5;to;"";4;"";0', "is empty"), ("3;5;4.000", "decimal point"), ("3,5,4.5", "decimal point"),
])
def test_a_bad_first_row_is_no_heading_and_no_comment(row, words):
    assert_fails(pots(stdin=f"{row}\n2,4,3\n".encode()), 1, "line 1: error", words,
                 output="impossible\n")


@pytest.mark.parametrize("comment", ["#3,5,4", "#A,B,C", "#note,1,2", "# N/A", "#NUMBERS", "# 注意！",
                                     "#COUNT,3,5,4", "#,3,5,4", "######", "### 3 5 4", "#3 5 to 4"])
def test_comments_stay_comments(comment):
    result = pots(stdin=f"2,4,3\n{comment}\n".encode())
    assert (result.returncode, result.stdout, result.stderr) == (0, "impossible\n", "")


def test_headings_stand_only_above_the_first_query():
    assert_fails(pots(stdin=b"A,B,C\n2,4,3\nA,B,C\n3,5,4\n"), 1, "line 3: error", output=ANSWERS)
    assert_fails(pots(stdin=b"A,B,C\n,,\n"), 1, "no query")
    assert_prints(pots(stdin=b"Counts of " + b"jugs " * 50 + b"\n2,4,3\n"), "impossible\n")
