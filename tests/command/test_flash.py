"""make flash: real avrdude, through the real bootloaders, into a blank simulated chip."""

import fcntl
import os

import pytest
from common import BOARDS, BUILD, SAMPLE, assert_fails, assert_prints, assert_succeeds, make, pots

ECHO_ARGUMENTS = 'echo "$@"'


@pytest.mark.parametrize("board", BOARDS)
def test_flash_and_ask(board, serve):
    device = serve("--board", board, "--bootloader", BUILD / board / "bootloader.hex")[1]
    flashed = assert_succeeds(make("flash", f"BOARD={board}", f"PORT={device}"))
    assert "flash verified" in flashed.stderr
    result = pots("--port", device, "--board", board,
                  stdin=b"3 5 4\ncount 99 100 50\ncount 701408733 433494437 1\ninfo\n")
    assert f"board {board}," in assert_succeeds(result).stdout
    assert result.stdout.startswith(SAMPLE + "196\n866988872\n")


def test_the_only_usb_serial_device_is_taken(folder, with_stubs):
    dev = folder()
    env = {"POTS_DEV": str(dev), **with_stubs(avrdude=ECHO_ARGUMENTS)}
    (dev / "ttyS0").touch()
    assert_fails(make("flash", env=env), 2, "no USB serial device", "PORT=", "brltty")
    (dev / "ttyUSB0").touch()
    assert_prints(make("flash", "BOARD=nano-old", env=env),
                  f"-p atmega328p -c arduino -b 57600 -P {dev}/ttyUSB0 -D "
                  "-U flash:w:build/nano-old/pots.hex:i\n")
    (dev / "ttyACM0").touch()
    (dev / "cu.SLAB_USBtoUART").touch()
    assert_fails(make("flash", env=env), 2, f"{dev}/ttyACM0", f"{dev}/ttyUSB0", "cu.SLAB")


def test_a_port_that_a_monitor_holds_is_called_busy(terminal, with_stubs):
    port = terminal()[1]
    command = "flash", f"PORT={os.ttyname(port)}"
    env = with_stubs(avrdude=ECHO_ARGUMENTS)
    assert_succeeds(make(*command, env=env))
    fcntl.flock(port, fcntl.LOCK_EX)
    assert_fails(make(*command, env=env), 2, "is busy")


def test_an_isp_programmer_erases_and_needs_no_port(with_stubs):
    result = make("flash", "PROGRAMMER=usbasp", env=with_stubs(avrdude=ECHO_ARGUMENTS))
    assert_prints(result, "-p atmega328p -c usbasp -U flash:w:build/uno/pots.hex:i\n")
    assert "bootloader" in result.stderr


def test_a_failure_hints_at_the_usual_causes(folder):
    assert_fails(make("flash", f"PORT={folder()}/ttyACM0"), 2,
                 "dialout", "monitor", "nano-old")


def test_avrdude_flags_come_last(with_stubs):
    env = with_stubs(avrdude=ECHO_ARGUMENTS)
    assert_prints(make("flash", "PROGRAMMER=stk500v1", "PORT=x", "AVRDUDE_FLAGS=-b 19200", env=env),
                  "-p atmega328p -c stk500v1 -P x -U flash:w:build/uno/pots.hex:i -b 19200\n")
    assert make("flash", "PORT=x", "AVRDUDE_FLAGS=-F", env=env).stdout.endswith(":i -F\n")
