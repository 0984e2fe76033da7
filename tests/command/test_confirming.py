"""The console's crc, and a wire that damages what a board sends."""

import binascii
from concurrent.futures import ThreadPoolExecutor

import pytest
import serial
from common import PATIENCE, SAMPLE, assert_fails, assert_prints, pots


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


def test_a_reply_that_cannot_be_confirmed_is_not_printed(connect):
    board = connect("count 3 5 4")
    board.greet_and_echo()
    board.send(b"6\r\n> crc\r\nerror: unknown command\r\n> ")
    assert_fails(board.result(), 3, "cannot be confirmed", "flash the board again")


@pytest.mark.parametrize("line, status", [
    ("3 5 4", 0), ("count 99 100 50", 0), ("show 1 2 1", 0), ("3 5", 1)])
def test_no_byte_can_be_dropped_or_changed_unseen(line, status, connect):
    def ask_board_that_sends(output):
        board = connect(line)
        board.greet_and_echo()
        board.send(output)
        return board.result()

    result = pots(line)
    reply = (result.stdout + result.stderr.removeprefix("pots: ")).replace("\n", "\r\n").encode()
    sent = reply + b"> crc\r\n%d\r\n> " % binascii.crc_hqx(reply, 0)
    undamaged = ask_board_that_sends(sent)
    assert (undamaged.returncode, undamaged.stdout) == (status, result.stdout)

    damaged = [sent[:at] + instead + sent[at + 1:] for at in range(len(sent))
               for instead in (b"", bytes([sent[at] ^ 1]))]
    with ThreadPoolExecutor(40) as pool:
        for output, result in zip(damaged, pool.map(ask_board_that_sends, damaged)):
            assert result.returncode == 3, output
            assert result.stdout.count("\n") < reply.count(b"\n") or output.startswith(reply)
