"""Queries from the command line and from files."""

import random
import re
import signal
import subprocess

from common import BOARDS, ENDLESS, PATIENCE, POTS, SAMPLE, Case, pots, read_until, run


class Arguments(Case):
    def test_answers(self):
        self.assert_prints(pots("3", "5", "4"), SAMPLE)
        self.assert_prints(pots("3, 5, 4"), SAMPLE)
        self.assert_prints(pots("2", "4", "3"), "impossible\n")
        self.assert_prints(pots("count", "99", "100", "50"), "196\n")
        self.assertIn("^ pot 2 holds 4\n", pots("show", "3", "5", "4").stdout)

    def test_refusals(self):
        self.assert_fails(pots("-3", "5", "4"), 1, "A has a sign")
        self.assert_fails(pots("3", "-5", "4"), 1, "B has a sign")
        self.assert_fails(pots("3", "5"), 1, "C is missing")
        self.assert_fails(pots("3 5 4\n2 4 3"), 1, "control character")
        self.assert_fails(pots("--", "--help"), 1, "error")
        self.assert_fails(pots("> 3 5 4"), 1, "error")
        self.assert_fails(pots("pots 3 5 4"), 1, "unknown command")

    def test_every_board(self):
        for board in BOARDS:
            self.assertIn(f"board {board},", pots("info", "--board", board).stdout)

    def test_help_and_version(self):
        self.assertIn("--bootloader FILE", self.assert_succeeds(pots("--help")).stdout)
        version = re.fullmatch(r"pots (\d+\.\d+\.\d+)\n", pots("--version").stdout)[1]
        self.assertIn(version, pots("info").stdout)

    def test_wrong_options(self):
        for arguments, words in [
                ("--frobnicate", ["--frobnicate"]), ("-x", ["-x"]), ("--board", ["needs a value"]),
                ("--board leonardo", BOARDS), ("--baud fast", ["fast"]), ("--baud 0", ["--baud"]),
                ("--baud 4294976896", ["--baud"]), ("--pty 3 5 4", ["--pty"]),
                ("--port x --firmware y", ["--port"]), ("--port x --stats", ["--stats"]),
                ("--bootloader x", ["--pty"])]:
            self.assert_fails(pots(*arguments.split()), 2, *words)

    def test_stats(self):
        result = pots("--stats", stdin=b"3 5 4\ncount 99 100 50\n")
        self.assert_prints(result, SAMPLE + "196\n")
        short, long = map(int, re.findall(r"(\d+) cycles", result.stderr))
        self.assertLess(3 * short, long)
        self.assertRegex(result.stderr, r"peak stack \d+ bytes")


class Files(Case):
    def test_the_judges_format(self):
        result = pots(stdin=b"3 5 4\n")
        self.assertEqual((result.returncode, result.stdout, result.stderr), (0, SAMPLE, ""))

    def test_files_as_people_save_them(self):
        for text in ["3 5 4\n2 4 3", "3 5 4\r\n2 4 3\r\n", "3 5 4\r2 4 3\r", "3 5 4\r\r\n2 4 3\n\n",
                     "\ufeff# caf\xe9\r\n3 5 4\r\n \t# " + "x" * 500 + "\n\ufeff2 4 3\n",
                     " " * 999 + "3\t5\xa04" + "\t\xa0" * 999 + "\n  \n2;4;3",
                     "3 5" + " " * 76 + "4\n2 4 3\n"]:
            self.assert_prints(pots(stdin=text.encode()), SAMPLE + "impossible\n")
        self.assert_prints(pots(stdin=b""), "")

    def test_a_refused_line_is_numbered_and_the_rest_answered(self):
        for line, word in [(b"3 5", "missing"), (b"3 5 \xc3\xa9", "ASCII"), (b"3 5 4\xc2", "ASCII"),
                           (b"3 5" + b" " * 77 + b"4", "80"), (b"3 5 9\x7f4", "control"),
                           (b"9\x153 5 4", "control"), (b"\x033 5 4", "control"),
                           (b"3 5 4\x1b[A", "control"), (b"3 5 4\0", "control")]:
            self.assert_fails(pots(stdin=b"2 4 3\r\n\r\n" + line + b"\r\n3 5 4"), 1,
                              "line 3:", word, output="impossible\n" + SAMPLE)

    def test_utf_16_is_named(self):
        for encoding in "utf-16", "utf-16-le", "utf-16-be":
            self.assert_fails(pots(stdin="3 5 4\r\n".encode(encoding)), 1, "UTF-16")

    def test_binary_input_gets_a_short_refusal(self):
        for result in [pots(stdin=POTS.read_bytes()),
                       pots(stdin=random.Random(1).randbytes(1 << 20)),
                       run("sh", "-c", '"$0" </dev/zero', POTS)]:
            self.assert_fails(result, 1, "binary")
            self.assertLess(len(result.stderr), 2000)

    def test_a_line_larger_than_the_memory_allowed(self):
        script = r"""ulimit -v 60000
                     { head -c 80000000 /dev/zero | tr '\0' 9; echo; echo 3 5 4; } | "$0" """
        self.assert_fails(run("sh", "-c", script, POTS), 1, "line 1:", "80", output=SAMPLE)

    def test_each_reply_comes_before_the_next_line_is_read(self):
        process = self.start(POTS, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        for line_end in b"\r", b"\n":
            process.stdin.write(b"count 3 5 4" + line_end)
            self.assertEqual(read_until(process.stdout.fileno(), b"\n"), b"6\n")

    def test_an_endless_plan_ends_with_its_reader(self):
        process = self.start(POTS, ENDLESS, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        self.assertEqual(process.stdout.readline(), b"1000000000\n")
        process.stdout.close()
        process.stdout = None
        self.assertEqual(process.wait(PATIENCE), -signal.SIGPIPE)
        self.assertEqual(process.stderr.read(), b"")

    def test_a_full_disk_is_reported(self):
        self.assert_fails(run("sh", "-c", '"$0" 3 5 4 >/dev/full', POTS), 2, "cannot write")
