"""The live console, on a terminal."""

import os
import signal
import termios

from common import ENDLESS, FAULTY, PATIENCE, POTS, Case, read_until


class Live(Case):
    def open_console(self, *arguments):
        self.keyboard, self.tty = self.terminal()
        self.settings = termios.tcgetattr(self.tty)
        self.process = self.start(POTS, *arguments,
                                  stdin=self.tty, stdout=self.tty, stderr=self.tty)
        self.assertIn(b"\npots ", read_until(self.keyboard, b"\n> "))
        self.assertNotEqual(termios.tcgetattr(self.tty), self.settings)

    def type(self, keys, until):
        os.write(self.keyboard, keys)
        return read_until(self.keyboard, until)

    def assert_leaves_the_terminal_restored(self, status):
        self.assertEqual(self.process.wait(PATIENCE), status)
        self.assertEqual(termios.tcgetattr(self.tty), self.settings)

    def use_and_leave(self):
        self.assertEqual(self.type(b"count 3 5 9\x7f4\r", b"\n> "), b"count 3 5 9\b \b4\r\n6\r\n> ")
        self.type(ENDLESS.encode() + b"\r", b"POUR(1,2)\r\n")
        self.type(b"\x03", b"\n^C\r\n> ")
        os.write(self.keyboard, b"\x04")
        self.assert_leaves_the_terminal_restored(0)

    def test_on_the_simulated_board(self):
        self.open_console()
        self.use_and_leave()

    def test_on_a_port(self):
        self.open_console("--port", self.serve()[1])
        self.use_and_leave()

    def test_signals(self):
        for number in signal.SIGTERM, signal.SIGUSR1:
            self.open_console()
            self.process.send_signal(number)
            self.assert_leaves_the_terminal_restored(-number)

    def test_a_crash(self):
        self.open_console("--firmware", FAULTY)
        self.type(b"invalid\r", b"opcode")
        self.assert_leaves_the_terminal_restored(3)
