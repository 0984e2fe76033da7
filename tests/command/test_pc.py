"""pots --board pc: the firmware as a process on this computer."""

import os
import select
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from common import (BUILD, ENDLESS, PATIENCE, POTS, SAMPLE, SLOW_SEARCH, assert_fails,
                    assert_prints, assert_succeeds, pots, read_until, run)


def on_pc(*arguments, **options):
    return pots("--board", "pc", *arguments, **options)


def firmware_of(process):
    """Waits until the child is at work on a search, and returns its process ID."""
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        for child in Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split():
            if int(Path(f"/proc/{child}/statm").read_text().split()[1]) > 2000:  # resident pages
                return int(child)
        time.sleep(0.01)
    raise AssertionError("no search began")


# The lengths are those of a plain breadth-first search.
@pytest.mark.parametrize("puzzle, length", [("260 131 129 to 130 130 0 pour only", 259),
                                            ("50 49 47 43 to 25 24 23 0", 30),
                                            ("1000 997 991 to 500 333 0", 772)])
def test_it_answers_and_checks_what_no_avr_can(puzzle, length):
    plan = assert_succeeds(on_pc(puzzle)).stdout
    assert plan.startswith(f"{length}\n") and plan.count("\n") == length + 1
    assert_prints(on_pc("--check", puzzle, stdin=plan.encode()), "right: it is a shortest plan\n")
    longer = "POUR(2,3) " + plan.split("\n", 1)[1]
    assert on_pc("--check", puzzle, stdin=longer.encode()).stdout.startswith("wrong: it is longer")


def test_files_get_the_replies_of_a_board():
    sheet = (b"A,B,C\n3,5,4\nshow 8 5 3 to 4 4 0 pour only\n3 5\n9 7 5 to 0 _ all\ntrace 3 5 4\n"
             b"show 6 9 4\ncrc\nhelp\n")
    ours, unos = on_pc("--echo", stdin=sheet), pots("--echo", stdin=sheet)
    assert (ours.returncode, ours.stdout, ours.stderr) == (1, unos.stdout, unos.stderr)
    assert SAMPLE in ours.stdout
    assert "268435456 bytes of search memory" in on_pc("info").stdout


def test_a_chart_of_more_than_9999_steps_fits_80_columns():
    chart = assert_succeeds(on_pc("show 300000000 150010000 149990000 to 150000000 pour only"))
    rows = chart.stdout.splitlines()
    assert len(rows) > 10000 and max(map(len, rows)) < 80


@pytest.mark.parametrize("option", ["--baud 9600", "--firmware x", "--port x", "--pty", "--stats"])
def test_options_for_a_chip_are_refused(option):
    assert_fails(on_pc(*option.split()), 2, "--board pc", option.split()[0])


def test_an_endless_plan_ends_with_its_reader():
    assert_prints(run("sh", "-c", f'"$0" --board pc {ENDLESS} | head -n 1', POTS), "1000000000\n")


def test_only_a_terminal_is_told_that_it_is_still_searching(start, terminal):
    screen, tty = terminal()
    quiet = start(POTS, "--board", "pc", SLOW_SEARCH, stderr=subprocess.PIPE)
    firmware_of(quiet)
    start(POTS, "--board", "pc", SLOW_SEARCH, stderr=tty)
    assert read_until(screen, b"\n").startswith(b"pots: still searching")
    quiet.kill()
    assert quiet.stderr.read() == b""


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGKILL])
def test_it_never_outlives_pots(number, start, cleanup):
    process = start("env", "--default-signal", POTS, "--board", "pc", SLOW_SEARCH)
    firmware = os.pidfd_open(child := firmware_of(process))
    cleanup.callback(os.close, firmware)
    os.kill(child, signal.SIGSTOP)  # so that it cannot end by itself
    process.send_signal(number)
    assert process.wait(PATIENCE) == -number
    assert select.select([firmware], [], [], PATIENCE)[0]


@pytest.mark.parametrize("number, cause", [
    (signal.SIGKILL, "died: Killed; check that it can have 300 MB of memory"),
    (signal.SIGTERM, "died: Terminated"), (signal.SIGSEGV, "died: Segmentation fault")])
def test_its_death_is_named_even_where_sigchld_is_ignored(number, cause, start):
    process = start("env", "--ignore-signal=CHLD", POTS, "--board", "pc", SLOW_SEARCH,
                    stderr=subprocess.PIPE)
    os.kill(firmware_of(process), number)
    assert process.wait(PATIENCE) == 3
    assert process.stderr.read().decode().endswith(f"{cause}\n")


@pytest.mark.parametrize("limit", ["-t 1", "-S -t 1"])
def test_a_limit_on_processor_time_is_named(limit):
    result = run("sh", "-c", f'ulimit -c 0; ulimit {limit}; "$0" --board pc {SLOW_SEARCH}', POTS)
    assert_fails(result, 3, "processor time")
    assert "memory" not in result.stderr


# It adopts the orphans of all that it starts, as the first process of a container does.
ADOPTER = """
import ctypes, os, subprocess, sys
PR_SET_CHILD_SUBREAPER = 36
assert ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) == 0
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL)
try:
    print("an orphan:", os.wait())
except ChildProcessError:
    print("none")
"""


@pytest.mark.parametrize("script", [
    '"$0" --board pc 3 5 4', '"$0" --board pc 3 5', '"$0" --board pc --check 3 5 4',
    f'"$0" --board pc {ENDLESS} | head -n 1', '"$0" --board pc 3 5 4 > /dev/full',
    f'"$0" --board pc {ENDLESS} > "$1" & until [ -s "$1" ]; do sleep 0.1; done; kill $!; wait'])
def test_it_leaves_no_zombie(script, tmp_path):
    assert_prints(run(sys.executable, "-c", ADOPTER, "sh", "-c", script, POTS, tmp_path / "plan"),
                  "none\n")


@pytest.fixture
def with_firmware(tmp_path):
    """Returns a pots whose firmware for the PC is that shell script, with the real one as $real."""
    def install(script):
        (tmp_path / "pc").mkdir()
        (tmp_path / "pc/pots-pc").write_text(f"#!/bin/sh\nreal='{BUILD}/pc/pots-pc'\n{script}\n")
        (tmp_path / "pc/pots-pc").chmod(0o755)
        return shutil.copy(POTS, tmp_path)
    return install


def test_a_banner_may_come_in_pieces(with_firmware):
    slow = with_firmware('printf "\\r\\n"; sleep 2.5; printf "\\r"; exec "$real"')
    assert_prints(run(slow, "--board", "pc", "3 5 4"), SAMPLE)


@pytest.mark.parametrize("output, cause", [("", "no prompt"), ("\\npots \\n> ", "fell silent")])
def test_only_a_search_may_be_silent_for_ever(output, cause, with_firmware):
    mute = with_firmware(f'printf "{output}"; exec sleep 9999')
    assert_fails(run(mute, "--board", "pc", "3 5 4"), 3, cause)


def test_what_keeps_it_from_starting_is_named(tmp_path):
    def with_kilobytes(limit):
        return run("sh", "-c", f'ulimit -v {limit}; "$0" --board pc 3 5 4', POTS)

    for limit in 100000, 262144, 263000:
        assert_fails(with_kilobytes(limit), 3, "300 MB")
    assert_prints(with_kilobytes(300 * 1000 * 1000 // 1024), SAMPLE)
    alone = shutil.copy(POTS, tmp_path)
    assert_fails(run(alone, "--board", "pc", "3 5 4"), 2, "make")
    shutil.copytree(BUILD / "pc", tmp_path / "pc", copy_function=shutil.copyfile)
    assert_fails(run(alone, "--board", "pc", "3 5 4"), 3, "cannot start", "Permission denied")
