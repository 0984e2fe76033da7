"""--port, against a board that the test plays itself, so that it can go wrong."""

import fcntl
import os
import signal
import subprocess
import tempfile
import termios
import time
from pathlib import Path

import pytest
from common import ENDLESS, PATIENCE, POTS, assert_fails, assert_prints, pots, run
from mock_board import BANNER


def test_a_board_that_resets(connect):
    board = connect("--board", "pro-mini-8mhz", "count 3 5 4")
    assert termios.tcgetattr(board.tty)[5] == termios.B38400
    assert termios.tcgetattr(board.tty)[2] & termios.HUPCL  # or the next opening resets nothing
    assert board.greet_and_echo(b"\xf0\0" + BANNER) == b"count 3 5 4\r"
    board.reply(b"42\r\n")
    assert_prints(board.result(), "42\n")


def test_a_board_that_does_not_reset_and_is_in_a_reply(connect):
    board = connect("count 3 5 4")
    board.send(b"UR(1,2)\r\n> 2 4 3\r\nimpossible\r\n> ")
    assert board.receive(b"\x03") == b"\x03"
    board.greet_and_echo(b"^C\r\n> ")
    board.reply(b"6\r\n")
    assert_prints(board.result(), "6\n")


def test_a_banner_that_crosses_our_ctrl_c(connect):
    board = connect("count 3 5 4")
    board.receive(b"\x03")
    board.greet_and_echo(BANNER + b"^C\r\n> ")
    board.reply(b"6\r\n")
    assert_prints(board.result(), "6\n")


def test_old_output_from_the_usb_chip_is_no_greeting(connect):
    attempts = (connect("count 3 5 4", old_output=BANNER) for _ in range(20))
    board = next(board for board in attempts if board.was_punctual)
    time.sleep(0.5)  # what comes now, the bootloader eats
    termios.tcflush(board.wire, termios.TCIFLUSH)
    board.greet_and_echo()
    board.reply(b"6\r\n")
    assert_prints(board.result(), "6\n")


def test_a_garbled_ctrl_c_is_sent_again(connect):
    board = connect("count 3 5 4")
    board.receive(b"\x03")
    board.greet_and_echo(b"?")
    board.reply(b"6\r\n")
    assert_prints(board.result(), "6\n")


def test_time_spent_suspended_is_not_held_against_the_board(connect):
    board = connect("count 3 5 4")
    board.process.send_signal(signal.SIGSTOP)
    board.send(BANNER)
    time.sleep(9)
    board.process.send_signal(signal.SIGCONT)
    board.greet_and_echo(b"")
    board.reply(b"6\r\n")
    assert_prints(board.result(), "6\n")


def test_a_reader_that_pauses(start, serve):
    process = start(POTS, "--port", serve()[1], "show 1 4000 2000",
                    stdout=subprocess.PIPE, stderr=subprocess.PIPE, pipesize=4096)
    assert process.stdout.readline().startswith(b"step")
    time.sleep(12)  # the board prints 140 KB, far more than the pipe and the port hold
    output, errors = process.communicate(timeout=PATIENCE)
    if process.returncode == 0:  # the host was too busy to keep the board's pace
        assert output.decode() == pots("show 1 4000 2000").stdout.split("\n", 1)[1]
    else:
        assert (process.returncode, b"paused reader" in errors) == (3, True)


@pytest.mark.parametrize("rest, status, message", [
    ("3 5 4 >&-", 2, "cannot write"), ("<&-", 2, "cannot read"), ("3 5 2>&-", 1, "")])
def test_the_port_does_not_take_a_closed_streams_place(rest, status, message, serve):
    assert_fails(run("sh", "-c", f'"$0" --port "$1" {rest}', POTS, serve()[1]), status, message)


def test_boards_that_give_no_prompt(connect):
    # All at once, because each takes eight seconds.
    waiting = []
    for output, cause in [(b"", "silent; check the port"), (b"", "other program reads"),
                          (b"\x80\xf8\0x\xe0" * 9, "baud rate"),
                          (b"temperature: 21\r\n> ", "another sketch"),
                          (b"\r\npots 0.0.0" * 9, "keeps restarting")]:
        board = connect("3 5 4")
        board.send(output)
        waiting.append((board, cause))
    for board, cause in waiting:
        assert_fails(board.result(), 3, cause)


@pytest.mark.parametrize("reply, cause, output", [
    (b"> ", "cut short", ""),
    (b"2\r\nFILL(1)\r\n^C\r\n> ", "cut short", "2\n"),
    (b"1\xff\r\n", "garbled", ""),
    (b"x" * 999, "garbled", ""),
    (b"19" + BANNER, "restarted", ""),
    (b"1\r\nFILL(1)\r\n", "silent", "1\n"),
    (b"1\r\nFILL(1)\r\n> crc\r\nerror: input was lost\r\n> ", "damaged", "1\n"),
])
def test_replies_that_go_wrong(reply, cause, output, connect):
    board = connect("3 5 4")
    board.greet_and_echo()
    board.send(reply)
    assert_fails(board.result(), 3, cause, output=output)


def test_an_answer_to_another_question_is_not_printed(connect):
    for output, cause in [(b"count 3 5 5\r\n1\r\n> ", "echo"), (b"cou" + BANNER, "restarted")]:
        board = connect("count 3 5 4")
        board.greet()
        board.send(output)
        assert_fails(board.result(), 3, cause)


@pytest.mark.parametrize("number", [signal.SIGPIPE, signal.SIGTERM])
def test_leaving_in_a_reply_sends_ctrl_c(number, connect):
    board = connect(ENDLESS)
    board.greet_and_echo()
    board.process.send_signal(number)
    assert board.receive(b"\x03") == b"\x03"
    assert board.process.wait(PATIENCE) == -number


def test_leaving_after_a_reply_sends_nothing(connect):
    board = connect("count 3 5 4")
    board.greet_and_echo()
    board.reply(b"6\r\n")
    assert_prints(board.result(), "6\n")
    os.write(board.tty, b"end")
    assert board.receive(b"end") == b"end"


def test_a_cable_pulled_in_a_reply(start, serve):
    server, device = serve()
    process = start(POTS, "--port", device, ENDLESS, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
    assert process.stdout.readline() == b"1000000000\n"
    server.kill()
    assert b"cable" in process.communicate(timeout=PATIENCE)[1]
    assert process.returncode == 3


def test_ports_that_cannot_be_used(folder, file, terminal):
    assert_fails(pots("--port", folder() / "ttyACM0", "3 5 4"), 3, "No such file")
    assert_fails(pots("--port", file(b""), "3 5 4"), 3, "not a serial port")
    tty = terminal()[1]
    fcntl.flock(tty, fcntl.LOCK_EX)
    assert_fails(pots("--port", os.ttyname(tty), "3 5 4"), 3, "monitor")


def test_no_permission(cleanup, terminal):
    # pytest's own folders are closed to other users.
    public = Path(cleanup.enter_context(tempfile.TemporaryDirectory()))
    public.chmod(0o755)
    run("install", "-m", "755", POTS, public)
    tty = terminal()[1]
    os.fchmod(tty, 0)
    result = run(public / "pots", "--port", os.ttyname(tty), "3 5 4",
                 user="nobody" if os.getuid() == 0 else None)
    assert_fails(result, 3, "dialout")
