"""--port, against a board that the test plays itself, so that it can go wrong."""

import fcntl
import os
import signal
import subprocess
import termios
import time

from common import ENDLESS, PATIENCE, POTS, Case, pots, read_until, run

BANNER = b"\r\npots 0.1.0: hello\r\n> "


class Port(Case):
    def connect(self, *arguments):
        self.board, self.tty = self.terminal()
        self.process = self.start(POTS, "--port", os.ttyname(self.tty), *arguments,
                                  stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        deadline = time.monotonic() + PATIENCE
        while termios.tcgetattr(self.tty)[3] & termios.ECHO and time.monotonic() < deadline:
            time.sleep(0.01)

    def greet_and_echo(self, greeting=BANNER):
        os.write(self.board, greeting)
        line = read_until(self.board, b"\r").lstrip(b"\x03")
        os.write(self.board, line + b"\n")
        return line

    def result(self):
        status = self.process.wait(PATIENCE)
        return subprocess.CompletedProcess([], status, self.process.stdout.read().decode(),
                                           self.process.stderr.read().decode())

    def test_a_board_that_resets(self):
        self.connect("--board", "pro-mini-8mhz", "count 3 5 4")
        self.assertEqual(termios.tcgetattr(self.tty)[5], termios.B38400)
        self.assertEqual(self.greet_and_echo(b"\xf0\0" + BANNER), b"count 3 5 4\r")
        os.write(self.board, b"42\r\n> ")
        self.assert_prints(self.result(), "42\n")

    def test_a_board_that_does_not_reset_and_is_in_a_reply(self):
        self.connect("count 3 5 4")
        os.write(self.board, b"UR(1,2)\r\n> 2 4 3\r\nimpossible\r\n> ")
        self.assertEqual(read_until(self.board, b"\x03"), b"\x03")
        self.greet_and_echo(b"^C\r\n> ")
        os.write(self.board, b"6\r\n> ")
        self.assert_prints(self.result(), "6\n")

    def test_a_banner_that_crosses_our_ctrl_c(self):
        self.connect("count 3 5 4")
        read_until(self.board, b"\x03")
        self.greet_and_echo(BANNER + b"^C\r\n> ")
        os.write(self.board, b"6\r\n> ")
        self.assert_prints(self.result(), "6\n")

    def test_boards_that_give_no_prompt(self):
        # All at once, because each takes eight seconds.
        waiting = []
        for output, cause in [(b"", "silent"), (b"\x80\xf8\0x\xe0" * 9, "baud rate"),
                              (b"temperature: 21\r\n> ", "another sketch"),
                              (b"\r\npots 0.1.0" * 9, "keeps restarting")]:
            self.connect("3 5 4")
            os.write(self.board, output)
            waiting.append((self.process, cause))
        for self.process, cause in waiting:
            self.assert_fails(self.result(), 3, cause)

    def test_replies_that_go_wrong(self):
        for reply, cause, output in [
                (b"2\r\nFILL(1)\r\n> ", "cut short", "2\nFILL(1)\n"),
                (b"> ", "cut short", ""),
                (b"2\r\nFILL(1)\r\n^C\r\n> ", "cut short", "2\nFILL(1)\n"),
                (b"1\r\nFILL(1)\r\nFILL(1)\r\n> ", "garbled", "1\nFILL(1)\n"),
                (b"1\r\nFIL(1)\r\n> ", "garbled", "1\n"),
                (b"1\xff\r\n", "garbled", ""),
                (b"x" * 999, "garbled", ""),
                (b"19" + BANNER, "restarted", "")]:
            self.connect("3 5 4")
            self.greet_and_echo()
            os.write(self.board, reply)
            self.assert_fails(self.result(), 3, cause, output=output)

    def test_an_answer_to_another_question_is_not_printed(self):
        for output, cause in [(b"count 3 5 5\r\n1\r\n> ", "echo"), (b"cou" + BANNER, "restarted")]:
            self.connect("count 3 5 4")
            os.write(self.board, BANNER)
            read_until(self.board, b"\r")
            os.write(self.board, output)
            self.assert_fails(self.result(), 3, cause)

    def test_leaving_in_a_reply_sends_ctrl_c(self):
        for number in signal.SIGPIPE, signal.SIGTERM:
            self.connect(ENDLESS)
            self.greet_and_echo()
            self.process.send_signal(number)
            self.assertEqual(read_until(self.board, b"\x03"), b"\x03")
            self.assertEqual(self.process.wait(PATIENCE), -number)

    def test_a_cable_pulled_in_a_reply(self):
        server, device = self.serve()
        self.process = self.start(POTS, "--port", device, ENDLESS,
                                  stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        self.assertEqual(self.process.stdout.readline(), b"1000000000\n")
        server.kill()
        self.assertIn(b"check the cable", self.process.communicate(timeout=PATIENCE)[1])
        self.assertEqual(self.process.returncode, 3)

    def test_ports_that_cannot_be_used(self):
        self.assert_fails(pots("--port", self.folder() / "ttyACM0", "3 5 4"), 3, "No such file")
        self.assert_fails(pots("--port", self.file(b""), "3 5 4"), 3, "not a serial port")
        tty = self.terminal()[1]
        fcntl.flock(tty, fcntl.LOCK_EX)
        self.assert_fails(pots("--port", os.ttyname(tty), "3 5 4"), 3, "monitor")

    def test_no_permission(self):
        folder = self.folder()
        folder.chmod(0o755)
        run("install", "-m", "755", POTS, folder)
        tty = self.terminal()[1]
        os.fchmod(tty, 0)
        result = run(folder / "pots", "--port", os.ttyname(tty), "3 5 4",
                     user="nobody" if os.getuid() == 0 else None)
        self.assert_fails(result, 3, "dialout")
