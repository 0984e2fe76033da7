"""The examples in the README and the manual, run as they are written."""

import csv
import re

import pytest
from common import (POTS, ROOT, SAMPLE, TOO_LITTLE_STACK, assert_prints, assert_succeeds,
                    examples_in, make, pots, run)

PAGES = [ROOT / "README.md", *ROOT.glob("docs/*.md")]

# POJ 3414 by pouring each way. It breaks ties the other way: FILL(2) comes first.
PROGRAM = r"""
#include <stdio.h>
int size[3], c;
int pour(int from, int to, int print) {
    int in[3] = {0}, k = 0;
    for (; in[1] != c && in[2] != c && k < 999; k++) {
        int room = size[to] - in[to], poured = in[from] < room ? in[from] : room;
        if (print) printf(!in[from] ? "FILL(%d)\n" : !room ? "DROP(%d)\n" : "POUR(%d,%d)\n",
                          in[from] && !room ? to : from, to);
        if (!in[from]) in[from] = size[from];
        else if (!room) in[to] = 0;
        else in[from] -= poured, in[to] += poured;
    }
    return k;
}
int main(void) {
    scanf("%d%d%d", &size[1], &size[2], &c);
    int from = pour(1, 2, 0) < pour(2, 1, 0) ? 1 : 2, k = pour(from, 3 - from, 0);
    if (k == 999) return puts("impossible") < 0;
    printf("%d\n", k);
    pour(from, 3 - from, 1);
    return 0;
}
"""


def recipe(title, folder, with_stubs, edit=lambda code: code):
    page = (ROOT / "docs/recipes.md").read_text()
    code = edit(re.search(rf"^## {title}.*?^```sh\n(.*?)^```", page, re.S | re.M)[1])
    return run("sh", "-c", code, cwd=folder, env=with_stubs(pots=f'exec "{POTS}" "$@"',
                                                            dpkg_query="echo installed"))


def test_the_readmes_first_command(with_stubs):
    command = examples_in("README.md", "sh")[0].splitlines()[0]
    env = with_stubs(dpkg_query="echo installed")
    assert_prints(run("sh", "-c", command, cwd=ROOT, env=env), SAMPLE)


@pytest.mark.parametrize("page", ["README.md", "docs/puzzles.md", "docs/search.md"])
def test_the_transcripts(page):
    transcripts = examples_in(page, "text")
    assert transcripts
    for transcript in transcripts:
        for line, reply in re.findall(r"^> (.*)\n((?:[^>].*\n)*)", transcript, re.M):
            assert_prints(pots(line), reply)


def test_the_gallery():
    page = (ROOT / "docs/puzzles.md").read_text()
    rows = re.findall(r"^\|.*\| `(\d.*)` \| (\w+) \|$", page, re.M)
    assert len(rows) >= 10
    for line, length in rows:
        assert_prints(pots("count", line), f"{length}\n")
        if not line.startswith(("21 127", "100 25")):
            assert_prints(pots("--board", "diecimila", "count", line), f"{length}\n")


@pytest.mark.parametrize("right, wrong, fault", [
    ("", "", None),
    ('printf("%d\\n", k);', "", "1 1 1: expected"),
    ("FILL", "fill", "1 1 1: expected"),
    ("return 0;", "__builtin_trap();", "1 1 1: it crashed"),
    ("return 0;", "for (;;);", "1 1 1: it crashed, or ran too long"),
    ("return 0;", 'for (;;) puts("FILL(1)");', "1 1 1: it crashed, or ran too long"),
    ('n", k)', 'n", k + 1)', "1 1 1: wrong: K is given as 2"),
    ("? 1 : 2,", "&& size[1] + size[2] + c != 108 ? 1 : 2,", "1 100 7: wrong: it is longer"),
    ("k == 999", "k == 999 || (size[1] == 7 && size[2] == 100)", "7 100 1: wrong: it is not"),
    ("k == 999", "k > 194", "99 100 50: wrong: it is not"),
])
def test_finding_a_programs_first_mistake(right, wrong, fault, tmp_path, with_stubs):
    assert_succeeds(run("cc", "-w", "-o", tmp_path / "my-program", "-xc", "-",
                        stdin=PROGRAM.replace(right, wrong).encode()))
    # To be quick, only every 50th of the recipe's cases goes on, and those that show these faults.
    sample = "| tee cases | awk 'NR % 50 == 1 || /^(1 100 7|7 100 1|99 100 50)$/' | ("
    result = recipe("Checking your own", tmp_path, with_stubs,
                    lambda code: code.replace("| (", sample))
    assert result.returncode == (1 if fault else 0)
    if fault:
        assert result.stdout.startswith(fault) and "\nIts output began:\n" in result.stdout
        assert ("\nfill(2)\n" in result.stdout) == (wrong == "fill")
    else:
        assert re.fullmatch(r"All \d\d cases passed.\n", result.stdout)
        assert len((tmp_path / "cases").read_text().splitlines()) in range(1800, 2200)


@pytest.mark.parametrize("page", ["README.md", "docs/command.md", "docs/checking.md",
                                  "docs/sheets.md", "docs/puzzles.md"])
def test_the_shell_transcripts(page):
    runs = re.findall(r"^\$ (.*)\n((?:[^$].*\n)*)", "".join(examples_in(page, "console")), re.M)
    assert runs
    for command, output in runs:
        assert run("sh", "-c", f"exec 2>&1; {command}", cwd=ROOT).stdout == output


def test_grading(tmp_path, with_stubs):
    (tmp_path / "puzzles.txt").write_bytes(b"3 5 4\r\n\r\n2 4 3")
    students = {"007": [SAMPLE, "impossible"], '=Zoë "Z", 2': ["impossible", "Hm."], "c": ["\0"]}
    for name, replies in students.items():
        (tmp_path / "answers" / name).mkdir(parents=True)
        for question, reply in enumerate(replies, 1):
            (tmp_path / f"answers/{name}/{question}.txt").write_text(reply)
    assert_prints(recipe("Grading", tmp_path, with_stubs), "")
    with (tmp_path / "grades.csv").open(encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file))
    assert [(row["student"], row["question"]) for row in rows] == [
        (f"answers/{name}", question) for name in students for question in "12"]
    assert [row["verdict"] for row in rows] == [
        "right", "right", "wrong", "unreadable", "unreadable", "missing"]
    assert rows[3]["details"].startswith("unreadable: 'Hm'")


def test_a_worksheet_and_its_key(tmp_path, with_stubs):
    assert_prints(recipe("A worksheet", tmp_path, with_stubs), "")
    rules, form, *exercises = (tmp_path / "worksheet.txt").read_text().splitlines()
    keys = re.split(r"^(?=\d+\. )", (tmp_path / "key.txt").read_text(), flags=re.M)[1:]
    assert "fewest moves" in rules and "POUR(1,2)" in form
    assert exercises[0] == "1. Pot 1 holds 3 litres, and pot 2 holds 5. Get 4 into either pot."
    assert len(keys) == len(exercises) > 5
    for exercise, key in zip(exercises, keys):
        amount = re.search(r"Get (\d+)", exercise)[1]
        assert key.startswith(f"{exercise}\n")
        assert re.search(rf" {amount} \[.*\ngoal reached at step [6-8]\n$", key)


def add_after(path, place, addition):
    assert path.read_text().count(place) == 1
    path.write_text(path.read_text().replace(place, f"{place} {addition}"))


def test_adding_a_command_and_its_test(tree):
    page = (ROOT / "docs/code.md").read_text()
    name, line, row = re.search(
        r"In `(.*?)`, before `(.*?)`, put:\s*```c\n(.*?)```", page, re.S).groups()
    tests, test, command = re.search(
        r"end of `([^`]*)`:\s*```c\n(.*?)```\s*```sh\n(.*?)```", page, re.S).groups()
    (tree / tests).write_text(f"{(tree / tests).read_text()}\n{test}")
    for path, *change in re.findall(r"^\| `(tests/.*)` \| `(.*)` \| `(.*)` \|$", page, re.M):
        add_after(tree / path, *change)

    def run_test():
        return run("sh", "-c", command, cwd=tree, env={"CFLAGS": "-O0"})

    failure = run_test()
    assert failure.returncode != 0 and not (tree / "build/sketches").exists()
    assert re.search(r'\n\S+:\d+: "error: unknown[^"]*" != "Hello', failure.stdout)
    (tree / name).write_text((tree / name).read_text().replace(line, row + line))
    assert "\n1 passed" in assert_succeeds(run_test()).stdout
    assert_succeeds(make("build/sanitized/tests/host/stream_check.o", "CFLAGS=-O0", cwd=tree))
    assert_prints(make("run", "QUERY=hello", "CFLAGS=-O0", cwd=tree), "Hello\n")
    assert "\nhello        a greeting\n" in run(tree / "build/pots", "help").stdout
    assert "line 1: error" in run(tree / "build/pots", stdin=b"hello 3\n3 5 4\n").stderr
    assert_succeeds(make("size", "BOARD=mega", cwd=tree))


def test_every_link_leads_somewhere():
    for page in PAGES:
        for name, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text()):
            titles = re.findall(r"^#+ (.*)", (page.parent / (name or page.name)).read_text(), re.M)
            anchors = [title.lower().replace(" ", "-").replace(",", "") for title in titles]
            assert anchor in ["", *anchors], page


def test_the_manual_quotes_the_linker():
    assert TOO_LITTLE_STACK in (ROOT / "docs/boards.md").read_text()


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
