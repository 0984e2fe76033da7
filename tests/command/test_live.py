"""The live console, on a terminal."""

import os
import signal
import termios
import time

import pytest
from common import ENDLESS, FAULTY, PATIENCE, POTS, ROOT, SLOW_SEARCH, read_until


class Console:
    def __init__(self, terminal, start, arguments):
        self.keyboard, self.tty = terminal()
        self.settings = termios.tcgetattr(self.tty)
        self.process = start(POTS, *arguments, stdin=self.tty, stdout=self.tty, stderr=self.tty)
        assert b"\npots " in read_until(self.keyboard, b"\n> ")
        assert termios.tcgetattr(self.tty) != self.settings

    def type(self, keys, until):
        os.write(self.keyboard, keys)
        return read_until(self.keyboard, until)

    def assert_ends_with_the_terminal_restored(self, status):
        assert self.process.wait(PATIENCE) == status
        assert termios.tcgetattr(self.tty) == self.settings

    def use_and_leave(self):
        assert self.type(b"count 3 5 9\x7f4\r", b"\n> ") == b"count 3 5 9\b \b4\r\n6\r\n> "
        self.type(ENDLESS.encode() + b"\r", b"POUR(1,2)\r\n")
        self.type(b"\x03", b"\n^C\r\n> ")
        os.write(self.keyboard, b"\x04")
        self.assert_ends_with_the_terminal_restored(0)


@pytest.fixture
def open_console(terminal, start):
    return lambda *arguments: Console(terminal, start, arguments)


def test_on_the_simulated_board(open_console):
    open_console().use_and_leave()


def test_on_the_pc(open_console):
    console = open_console("--board", "pc")
    console.type(SLOW_SEARCH.encode() + b"\r", b"still searching; Ctrl-C stops it\r\n")
    assert console.type(b"\x03", b"> ") == b"^C\r\n> "
    console.use_and_leave()


def test_on_a_port(serve, open_console):
    open_console("--port", serve()[1]).use_and_leave()


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGUSR1])
def test_signals(number, open_console):
    console = open_console()
    console.process.send_signal(number)
    console.assert_ends_with_the_terminal_restored(-number)


def test_a_crash(open_console):
    console = open_console("--firmware", FAULTY)
    console.type(b"invalid\r", b"opcode")
    console.assert_ends_with_the_terminal_restored(3)


@pytest.mark.parametrize("command", [b"build/pots", b"make run"])
def test_ctrl_z_and_fg_in_a_shell(command, start, terminal):
    keyboard, tty = terminal()
    start("setsid", "--ctty", "sh", "-c", "PS1='shell: ' exec sh -i",
          stdin=tty, stdout=tty, stderr=tty, cwd=ROOT)

    def wait_until_raw_is(wanted):
        deadline = time.monotonic() + PATIENCE
        while (not termios.tcgetattr(tty)[3] & termios.ICANON) != wanted:
            assert time.monotonic() < deadline
            time.sleep(0.01)

    def type_until(keys, ending):
        os.write(keyboard, keys)
        return read_until(keyboard, ending)

    type_until(b"", b"shell: ")
    type_until(command + b"\n", b"\n> ")
    for _ in range(5):
        type_until(b"\x1a", b"shell: ")
        wait_until_raw_is(False)
        time.sleep(0.2)  # as a person takes, so that every process has stopped
        type_until(b"fg\n", command + b"\r\n")
        wait_until_raw_is(True)
        assert type_until(b"count 3 5 4\r", b"\n> ") == b"count 3 5 4\r\n6\r\n> "
    type_until(b"\x04", b"shell: ")
    wait_until_raw_is(False)
