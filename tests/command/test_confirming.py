"""The console's crc, and a wire that damages what a board sends."""

import binascii
import os
import select
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
import serial
from common import FAULTY, PATIENCE, POTS, SAMPLE, assert_prints, pots

BANNER = b"\r\npots 0.3.0: hello\r\n> "


def test_crc_is_that_of_the_reply_as_it_was_sent(serve):
    with serial.Serial(serve()[1], timeout=PATIENCE) as port:
        def ask(keys):
            port.write(keys)
            return port.read_until(b"\n> ").split(b"\r\n", 1)[1][:-2]

        port.read_until(b"\n> ")
        assert ask(b"crc\r") == b"0\r\n"
        for keys in [b"3 5 4\r", b"show 3 5 4\r", b"help\r", b"3 x\x7f5\r", b"CRC\r", b"\r",
                     b"3 5\x03", b"9" * 99 + b"\r"]:
            reply = ask(keys)
            assert ask(b"crc\r") == b"%d\r\n" % binascii.crc_hqx(reply, 0)


def test_a_users_own_crc_is_that_of_the_line_before():
    first = binascii.crc_hqx(SAMPLE.replace("\n", "\r\n").encode(), 0)
    second = binascii.crc_hqx(b"%d\r\n" % first, 0)
    assert_prints(pots(stdin=b"3 5 4\ncrc\ncrc\n"), f"{SAMPLE}{first}\n{second}\n")


def test_a_firmware_without_crc_gets_one_note():
    result = pots("--firmware", FAULTY, stdin=b"3 5 4\n2 4 3\n")
    assert_prints(result, "done\ndone\n")
    assert result.stderr.count("cannot be confirmed") == 1


def ask_board_that_sends(line, output):
    """Runs `pots --port` against a board whose whole output after its greeting is given."""
    wire, tty = os.openpty()
    process = subprocess.Popen([POTS, "--port", os.ttyname(tty), line],
                               stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
    deadline = time.monotonic() + PATIENCE
    try:
        time.sleep(0.5)
        os.write(wire, BANNER)
        heard = b""
        while not heard.endswith(b"\r") and time.monotonic() < deadline:
            heard = os.read(wire, 1) if select.select([wire], [], [], 1)[0] else b""
            if heard == b"\x03":  # the host was busy, and the banner came too soon
                os.write(wire, b"^C\r\n> ")
        os.write(wire, output)
        printed = process.communicate(timeout=PATIENCE)[0]
        return process.returncode, printed
    finally:
        process.kill()
        os.close(wire)
        os.close(tty)


@pytest.mark.parametrize("line, status", [
    ("3 5 4", 0), ("count 99 100 50", 0), ("show 1 2 1", 0), ("3 5", 1)])
def test_no_byte_can_be_dropped_or_changed_unseen(line, status):
    result = pots(line)
    reply = (result.stdout + result.stderr.removeprefix("pots: ")).replace("\n", "\r\n").encode()
    echo = line.encode() + b"\r\n"
    sent = reply + b"> crc\r\n%d\r\n> " % binascii.crc_hqx(reply, 0)
    assert ask_board_that_sends(line, echo + sent) == (status, result.stdout.encode())

    damaged = [echo + sent[:at] + instead + sent[at + 1:] for at in range(len(sent))
               for instead in (b"", bytes([sent[at] ^ 1]))]
    with ThreadPoolExecutor(40) as pool:
        for output, (status, printed) in zip(damaged, pool.map(
                lambda output: ask_board_that_sends(line, output), damaged)):
            assert status == 3, output
            assert printed.count(b"\n") < reply.count(b"\n") or output.startswith(echo + reply)
