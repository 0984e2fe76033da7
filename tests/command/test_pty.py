"""--pty, with real serial programs."""

import binascii
import os
import re
import signal
import subprocess
import sys
import termios
import time

import pytest
import serial
from common import (ENDLESS, PATIENCE, ROOT, SAMPLE, assert_fails, assert_prints, examples_in, make,
                    pots, read_until, run, send_just_after_opening)


def test_the_client_in_the_docs(serve):
    code = examples_in("docs/terminals.md", "python")[0]
    assert_prints(run(sys.executable, "-c", code, serve()[1]), SAMPLE)


@pytest.mark.parametrize("reply, printed", [(b"196\r\n", b"196\n"), (b"96\r\n", b"")])
def test_the_client_in_the_docs_skips_old_output_and_confirms(reply, printed, start, terminal):
    banner = b"\r\npots 0.0.0: hello\r\n> "
    code = examples_in("docs/terminals.md", "python")[0]
    for _ in range(20):
        board, tty = terminal()
        client = start(sys.executable, "-c", code, os.ttyname(tty), stdout=subprocess.PIPE)
        if send_just_after_opening(tty, board, banner):
            break
    time.sleep(1.4)  # the bootloader's turn
    termios.tcflush(board, termios.TCIFLUSH)
    os.write(board, banner)
    os.write(board, read_until(board, b"\r") + b"\n" + reply + b"> ")
    os.write(board, read_until(board, b"\r") + b"\n%d\r\n> " % binascii.crc_hqx(b"196\r\n", 0))
    assert client.communicate(timeout=PATIENCE)[0] == printed


def test_picocom_through_make_monitor(folder, start, serve, terminal):
    keyboard, tty = terminal()
    assert_fails(make("monitor", env={"POTS_DEV": str(folder())}), 2, "PORT=")
    monitor = start("make", "monitor", f"PORT={serve()[1]}", cwd=ROOT,
                    stdin=tty, stdout=tty)
    assert re.search(rb"(?s)baudrate is +: 115200.*\npots ", read_until(keyboard, b"\n> "))
    os.write(keyboard, b"count 3 5 9\x7f4\r")
    assert read_until(keyboard, b"\n> ") == b"count 3 5 9\b \b4\r\n6\r\n> "
    os.write(keyboard, b"\x01\x18")
    assert monitor.wait(PATIENCE) == 0


def test_each_opening_resets_the_board(serve):
    device = serve()[1]
    for _ in range(3):
        with serial.Serial(device, 115200, timeout=PATIENCE) as port:
            assert re.search(rb"\r\npots [ -~]*\r\n> $", port.read_until(b"\n> "))
            port.write(ENDLESS.encode() + b"\r")
            port.read_until(b"FILL")
            time.sleep(0.1)

    # A program that does not flush the port finds nothing left over either.
    time.sleep(1)
    with open(os.open(device, os.O_RDWR | os.O_NOCTTY), "rb") as port:
        assert read_until(port.fileno(), b"\n> ").startswith(b"\r\npots ")
    assert_prints(pots("--port", device, "3 5 4"), SAMPLE)


def test_a_second_holder_does_not_reset_it(cleanup, serve):
    device = serve()[1]
    reader = os.open(device, os.O_RDWR | os.O_NOCTTY)
    cleanup.callback(os.close, reader)
    assert not termios.tcgetattr(reader)[3] & (termios.ECHO | termios.ICANON)
    read_until(reader, b"\n> ")
    for _ in range(2):
        run("sh", "-c", 'echo count 3 5 4 >"$0"', device)
        assert read_until(reader, b"\n> ") == b"count 3 5 4\r\n6\r\n> "
    assert_prints(pots("--port", device, "3 5 4"), SAMPLE)


def test_two_openings_in_one_instant_count_as_two(cleanup, serve):
    server, device = serve()
    server.send_signal(signal.SIGSTOP)
    first, second = (os.open(device, os.O_RDWR | os.O_NOCTTY) for _ in range(2))
    cleanup.callback(os.close, second)
    os.close(first)
    server.send_signal(signal.SIGCONT)
    assert b"\npots " in read_until(second, b"\n> ")
