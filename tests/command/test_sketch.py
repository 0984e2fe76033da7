"""make sketch, built as the Arduino IDE builds it."""

import shutil
import sys
import zipfile

import pytest
from common import ROOT, SAMPLE, assert_succeeds, make, pots, run

QUERIES = b"3 5 4\ncount 701408733 433494437 1\ncount 8 5 3 to 4 4 0 pour only\ninfo\n"


def files_in(folder):
    return {path.relative_to(folder): path.read_bytes()
            for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def sketch(tmp_path, with_stubs):
    """The unpacked ZIP file, made with no compiler."""
    env = with_stubs(avr_gcc="exit 1", cc="exit 1")
    assert_succeeds(make("sketch", f"BUILD={tmp_path}/build", env=env))
    [archive] = tmp_path.glob("build/pots-*-arduino.zip")
    with zipfile.ZipFile(archive) as content:
        content.extractall(tmp_path)
    return tmp_path / "Pots"


def build(sketch, board):
    (sketch.parent / "out").mkdir()
    # Debian 12's core builds no sketch at all without that definition.
    return run("arduino-builder", "-compile", "-hardware", "/usr/share/arduino/hardware",
               "-hardware", "/usr/share/arduino-builder", "-tools", "/usr/bin",
               "-prefs", "compiler.cpp.extra_flags=-DDECIMAL_DIG=__DECIMAL_DIG__",
               "-fqbn", f"arduino:avr:{board}", "-build-path", sketch.parent / "out",
               sketch / "Pots.ino")


@pytest.mark.parametrize("choice, options, facts", [
    ("uno", "--board uno", "atmega328p at 16 MHz, 115200 baud"),
    ("pro:cpu=8MHzatmega328", "--board pro-mini-8mhz", "atmega328p at 8 MHz, 38400 baud"),
    ("mega:cpu=atmega2560", "--board mega", "atmega2560 at 16 MHz, 115200 baud"),
    ("diecimila:cpu=atmega168", "--board diecimila", "atmega168 at 16 MHz, 115200 baud"),
    # No board of the table has this chip and clock, so it runs at twice its speed.
    ("pro:cpu=8MHzatmega168", "--board diecimila --baud 76800", "atmega168 at 8 MHz, 38400 baud"),
])
def test_it_fits_and_answers(choice, options, facts, sketch):
    out = sketch.parent / "out"
    assert_succeeds(build(sketch, choice))
    # The builder itself holds the flash to the chip's limit.
    table = run(sys.executable, ROOT / "tests/memory.py", out / "Pots.ino.elf").stdout
    workspace, _, spare = map(int, table.splitlines()[1].split()[3:6])
    assert workspace in (576, 1600, 7744) and spare >= 32
    result = pots(*options.split(), "--firmware", out / "Pots.ino.hex", stdin=QUERIES)
    assert assert_succeeds(result).stdout.startswith(SAMPLE + "866988872\n7\n")
    assert facts in result.stdout


@pytest.mark.parametrize("choice", ["leonardo", "mega:cpu=atmega1280", "gemma"])
def test_another_board_gets_one_plain_error(choice, sketch):
    result = build(sketch, choice)
    errors = [line for line in result.stderr.splitlines() if "error:" in line]
    assert result.returncode != 0
    assert len(errors) == 1 and "Uno" in errors[0] and "Mega 2560" in errors[0], result.stderr


def test_copying_as_the_docs_say_gives_the_same_sketch(sketch, folder):
    by_hand = folder() / "Pots"
    for name in "firmware", "hal":
        shutil.copytree(ROOT / name, by_hand / "src" / name)
    shutil.copy(ROOT / "hal/avr/Pots.ino", by_hand)
    assert files_in(by_hand) == files_in(sketch)
