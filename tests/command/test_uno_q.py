"""The console and Game on an imitation of the Uno Q's core."""

import re

from common import ROOT, SAMPLE, assert_succeeds, run

CORE = ROOT / "tests/uno_q"
LIBRARY = [ROOT / "library/Pots.c", *(source for folder in "parser puzzle formulas searches solvers"
                                      .split() for source in ROOT.glob(f"firmware/{folder}/*.c"))]


def build(folder, c_sources, cpp_sources):
    """Returns the program, and the functions of the C library that its sketch calls."""
    flags = ["-c", "-DARDUINO", "-fno-stack-protector", "-I", CORE, "-I", ROOT / "library"]
    objects = [folder / f"{index}.o" for index, _ in enumerate(c_sources + cpp_sources)]
    for source, target in zip(c_sources + cpp_sources, objects):
        language = [] if source in c_sources else ["-xc++", "-fno-exceptions"]
        assert_succeeds(run("clang", *flags, *language, source, "-o", target))
    assert_succeeds(run("ld", "-r", *objects, "-o", folder / "sketch.o"))
    assert_succeeds(run("clang", "-fno-exceptions", folder / "sketch.o", CORE / "core.cpp", "-o",
                        folder / "sketch"))
    undefined = run("nm", "--undefined-only", folder / "sketch.o").stdout
    return folder / "sketch", set(re.findall(r" U ([a-z]\w*)", undefined))


def assert_links_there(functions):
    assert functions and all(re.fullmatch(r"mem\w+|strcpy|strstr|tolower", name)
                             for name in functions), functions


def test_the_console_gets_its_input(tmp_path):
    program, functions = build(tmp_path, [ROOT / "hal/board.c", *ROOT.glob("firmware/**/*.c")],
                               [ROOT / "hal/arduino/serial.cpp"])
    assert SAMPLE in run(program, stdin=b"3 5 4\n").stdout.replace("\r", "")
    assert_links_there(functions)


def test_the_game_gets_its_input(tmp_path):
    game = ROOT / "library/examples/Game"
    program, functions = build(tmp_path, LIBRARY, [game / "Game.ino", *game.glob("*.cpp")])
    assert "You win! Your moves: 2." in run(program, stdin=b"3 5 2\nfill 2\n2 1\n").stdout
    assert_links_there(functions)
