"""make sketch, built as the Arduino IDE builds it."""

import re
import shutil
import sys

import pytest
from common import (ROOT, SAMPLE, TOO_LITTLE_STACK, assert_fails_with, assert_succeeds,
                    build_sketch, make, own_variable, pots, run, set_own_sram)

QUERIES = b"3 5 4\ncount 701408733 433494437 1\ncount 8 5 3 to 4 4 0 pour only\ninfo\n"


def files_in(folder):
    return {path.relative_to(folder): path.read_bytes()
            for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def sketch(unpack):
    return unpack("sketch", "arduino")


def build(sketch, board, *options):
    return build_sketch(sketch / "Pots.ino", sketch.parent / "out", board, *options)


def options_for_an_older_linker(architecture, folder):
    """Its script ignores the origin that it is given for SRAM, as before binutils 2.40."""
    script = run("avr-ld", "-m", architecture, "--verbose").stdout.split("=" * 50)[1]
    origin = re.search(r"__DATA_REGION_ORIGIN__ : (0x\w+)", script)[1]
    script, changes = re.subn("ORIGIN = __DATA_REGION_ORIGIN__", f"ORIGIN = {origin}", script)
    assert changes == 1
    (folder / "older.x").write_text(script)
    return ["-prefs", f"compiler.c.elf.extra_flags=-T{folder}/older.x"]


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
    assert workspace in (608, 1600, 7744) and spare >= 32
    result = pots(*options.split(), "--firmware", out / "Pots.ino.hex", stdin=QUERIES)
    assert assert_succeeds(result).stdout.startswith(SAMPLE + "866988872\n7\n")
    assert facts in result.stdout


def assert_one_error(result, *words):
    errors = [line for line in result.stderr.splitlines() if "error:" in line]
    assert result.returncode != 0 and len(errors) == 1, result.stderr
    for word in words:
        assert word in errors[0]


@pytest.mark.parametrize("choice", ["gemma", "atmegang:cpu=atmega8"])
def test_a_board_that_is_too_small_gets_one_plain_error(choice, sketch):
    assert_one_error(build(sketch, choice), "too small", "2 KB of SRAM")


def test_a_setup_and_loop_of_ones_own_fail_the_build(sketch):
    own = "void setup() { pinMode(13, OUTPUT); }\nvoid loop() {}\n"
    ino = sketch / "Pots.ino"
    ino.write_text(ino.read_text() + own)
    for board in "uno", "leonardo":
        assert_fails_with(build(sketch, board), "redefinition", "use the Pots library")
    ino.write_text(own)
    assert_fails_with(build(sketch, "uno"), "multiple definition of `setup'")


@pytest.mark.parametrize("board, older_linker", [
    ("uno", None), ("mega:cpu=atmega2560", None), ("diecimila:cpu=atmega168", None),
    ("leonardo", None), ("mega:cpu=atmega1280", None),
    ("uno", "avr5"), ("mega:cpu=atmega2560", "avr6"), ("mega:cpu=atmega1280", "avr51")])
def test_variables_that_crowd_the_stack_fail_the_link_until_they_get_room(board, older_linker,
                                                                          sketch):
    options = options_for_an_older_linker(older_linker, sketch.parent) if older_linker else []
    if older_linker:
        assert_succeeds(build(sketch, board, *options))
    ino = sketch / "Pots.ino"
    assert TOO_LITTLE_STACK in ino.read_text()
    size = 100 if "168" in board else 290
    ino.write_text(ino.read_text() + own_variable(size))
    assert_fails_with(build(sketch, board, *options), TOO_LITTLE_STACK)
    set_own_sram(sketch / "src", size)
    assert_succeeds(build(sketch, board, *options))


def test_the_ino_file_alone_says_what_to_do(sketch):
    assert list(sketch.rglob("*.ino")) == [sketch / "Pots.ino"]
    shutil.rmtree(sketch / "src")
    assert_one_error(build(sketch, "uno"), "Copy firmware and hal", "ZIP")


@pytest.mark.parametrize("choice, board", [("uno", "uno"), ("mega:cpu=atmega1280", "mega")])
def test_another_baud_rate(choice, board, tmp_path):
    assert_succeeds(make("sketch", "BAUD=9600", f"BUILD={tmp_path}"))
    assert "at 9600 baud" in (tmp_path / "Pots/Pots.ino").read_text()
    assert_succeeds(build(tmp_path / "Pots", choice))
    result = pots("--board", board, "--baud", "9600", "--firmware", tmp_path / "out/Pots.ino.hex",
                  "info")
    assert ", 9600 baud" in assert_succeeds(result).stdout


def test_copying_as_the_docs_say_gives_the_same_sketch(sketch, folder):
    by_hand = folder() / "Pots"
    for name in "firmware", "hal":
        shutil.copytree(ROOT / name, by_hand / "src" / name)
    shutil.move(by_hand / "src/hal/arduino/Pots.ino", by_hand)
    assert files_in(by_hand) == files_in(sketch)
