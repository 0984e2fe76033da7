"""make play, and pots --sketch."""

import os
import shutil
import signal
import subprocess
import termios

import pytest
from common import (BOARDS, BUILD, ENVIRONMENT, FAULTY, PATIENCE, POTS, ROOT, assert_fails,
                    assert_fails_with, assert_prints, assert_succeeds, examples_in, make, pots,
                    read_until, run)

ANTICS = BUILD / "sketches/Antics.hex"
READY = "ready; the button reads 1\n"

PROP = r"""#include <Pots.h>
uint8_t memory[POTS_MEMORY_MIN];
void setup() { Serial.begin(9600); }
void loop() {
    if (!Serial.available()) return;
    pots_t *pots = pots_start(Serial.readStringUntil('\n').c_str(), memory, sizeof memory);
    while (pots_step(pots) == POTS_WORKING) {}
    Serial.print(pots_moves_left(pots));
    Serial.println(" moves");
}
"""


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def printing(expression, includes=""):
    return (f"{includes}\nvoid setup() {{ Serial.begin(9600); Serial.print({expression}); }}\n"
            "void loop() {}\n")


@pytest.fixture
def play(built_tree, folder):
    """Runs make -s play for a user who has nothing in their home, unless another is given."""
    def make_play(*variables, stdin=b"", home=None):
        return make("-s", "play", *variables, cwd=built_tree, stdin=stdin,
                    env={"HOME": str(home or folder())})
    return make_play


def test_the_game_is_won_at_a_keyboard_as_the_manual_says(start, terminal, built_tree):
    command = examples_in("docs/library.md", "sh")[0].splitlines()[0]
    keyboard, tty = terminal()
    process = start("sh", "-c", command, cwd=built_tree, stdin=tty, stdout=tty, stderr=tty)
    read_until(keyboard, b"such as 5 7 to 6.")
    for line in b"1,fill 1,u,fill 1\x7f2,2 1,empty 1,pour B into A,0 2".split(b","):
        os.write(keyboard, line + b"\r")
        read_until(keyboard, b" of 5")
    os.write(keyboard, b"2 1\r")
    read_until(keyboard, b"You win! Your moves: 6. The fewest: 6.")
    os.write(keyboard, b"\x04")
    assert process.wait(PATIENCE) == 0


def test_the_game_is_played_from_a_pipe(play):
    output = assert_succeeds(play(stdin=b"1\nh\n")).stdout
    assert output.startswith("In the Serial Monitor")
    assert output.endswith("Try fill 2. Moves to go: 6\r\nPot 1: 0 of 3\r\nPot 2: 0 of 5\r\n")


@pytest.mark.parametrize("expected, passes", [("6 moves\n2 moves\n", True), ("6 moves\n", False)])
def test_a_maker_checks_a_sketch_in_ci_as_the_manual_says(expected, passes, built_tree, with_stubs):
    project = built_tree.parent
    write(project / "Prop/Prop.ino", PROP)
    write(project / "typed.txt", "3 5 4\n3 5 2\n")
    write(project / "expected.txt", expected)
    [recipe] = [code for code in examples_in("docs/recipes.md", "sh") if " play " in code]
    result = run("sh", "-c", recipe, cwd=project, env=with_stubs(dpkg_query="echo installed"))
    assert (result.returncode == 0) == passes and ("> 2 moves" in result.stdout) != passes


def test_a_makers_sketch_is_built_anew_however_it_is_saved_and_named(play, folder):
    ino = folder() / "Ada's props" / "Prop.ino"
    for word, mark, sketch in ("moves", "", ino), ("pours", "\uFEFF", f"{ino.parent}/"):
        write(ino, mark + PROP.replace(" moves", f" {word}"))
        assert_prints(play(f"SKETCH={sketch}", stdin=b"3 5 4\n"), f"6 {word}\r\n")
    assert ino.read_text().startswith("\uFEFF")
    write(ino, PROP.replace("pots_step", "pots_stop"))
    assert_fails_with(play(f"SKETCH={ino}"), f"{ino}:7:", "pots_stop")


def test_a_folder_of_several_tabs(play, folder):
    tabs = folder() / "Tabs"
    write(tabs / "Also.ino", "\uFEFFint answer() { return 42; }\n")
    write(tabs / "Tabs.ino", printing("answer()"))
    assert_prints(play(f"SKETCH={tabs}"), "42")


def test_a_makers_libraries_are_found_and_ours_wins(play, folder):
    home = folder()
    libraries = home / "Arduino/libraries"
    write(libraries / "Lamp/Lamp.h", "#define LAMP 7\n")
    for name in "Pots", "Pots-main":
        write(libraries / name / "src/Pots.h", "#error an older copy\n")
        shutil.copy(ROOT / "library/library.properties", libraries / name)
        with (libraries / name / "library.properties").open("a") as properties:
            properties.write("version=0.1.0\n")
    ino = write(folder() / "Own/Own.ino",
                printing("LAMP + POTS_MEMORY_MIN", "#include <Lamp.h>\n#include <Pots.h>"))
    assert_prints(play(f"SKETCH={ino}", home=home), "263")
    assert_fails_with(play(f"SKETCH={ino}"), "Lamp.h")
    assert_prints(play(f"SKETCH={ino}", f"LIBRARIES={libraries}"), "263")


@pytest.mark.parametrize("board", BOARDS)
def test_it_is_built_for_the_board_and_runs_on_it(board, play, folder):
    [row] = [row.split() for row in (ROOT / "hal/boards.txt").read_text().splitlines()
             if row.startswith(f"{board} ")]
    ino = write(folder() / "Facts/Facts.ino",
                printing('String(F_CPU / 1000000) + " " + (RAMEND - RAMSTART + 1)'))
    assert_prints(play(f"SKETCH={ino}", f"BOARD={board}"), f"{row[2]} {row[3]}")


def test_what_is_missing_is_named(play, folder):
    for sketch in "none/None.ino", "README.md", "docs":
        assert_fails(play(f"SKETCH={sketch}"), 2, "must be an .ino file or its folder", sketch)
    assert_fails(play("LIBRARIES=none"), 2, "LIBRARIES must be a folder")
    programs = folder()
    for name in "make", "sh", "sed", "awk", "find":
        (programs / name).symlink_to(shutil.which(name, path=ENVIRONMENT["PATH"]))
    assert_fails(make("play", env={"PATH": str(programs)}), 2, "arduino-builder", "make setup")
    assert_fails(pots("--sketch", FAULTY, "3 5 4"), 2, "--sketch takes no query")
    assert_fails(pots("--sketch", BUILD / "none.hex"), 2, "No such file")


def antics(text):
    return run(POTS, "--sketch", ANTICS, stdin=text.encode())


@pytest.mark.parametrize("lines, output", [
    ("\uFEFFone\r\n\r\ntwo", "[one]\n[]\n[two]\n"),
    ("sleep\nmore\n", "[sleep]\n[more]\n"),
    ("parity\nmore\n", "[parity]\n[more]\n"),
    ("deaf\nlost for the most part\nmore\n", "[deaf]\nheard little\n[more]\n"),
    ("reboot\nmore\n", f"[reboot]\n{READY}[more]\n"),
    ("nap\nmore\n", f"[nap]\n{READY}[more]\n"),
    ("mute\n" + "x" * 9000 + "\nmore\n", "[mute]\n"),
], ids=lambda text: text.split()[0][:9])
def test_a_sketch_may_do_what_the_chip_allows(lines, output):
    assert_prints(antics(lines), READY + output)


def test_a_line_waits_for_silence_but_not_for_ever():
    assert_prints(antics("tick 4\nnext\n"), f"{READY}[tick 4]\n....[next]\n")
    assert_prints(antics("tick 8\nnext\n"), f"{READY}[tick 8]\n......!..[next]\n")
    assert_prints(antics("late 2900\n"), f"{READY}[late 2900]\nlate\n")
    assert_prints(antics("late 3100\n"), f"{READY}[late 3100]\n")


def test_a_halt_is_no_failure_but_a_crash_is():
    for line in "halt", "exit":
        result = antics(f"{line}\nmore\n")
        assert_prints(result, f"{READY}[{line}]\n")
        assert "halted for good" in result.stderr
    assert_fails(antics("crash\n"), 3, "invalid opcode", output=f"{READY}[crash]\n")


@pytest.fixture
def at_keyboard(start, terminal):
    keyboard, tty = terminal()
    settings = termios.tcgetattr(tty)
    settings[3] &= ~termios.ECHO  # as nobody reads the screen
    termios.tcsetattr(tty, termios.TCSANOW, settings)
    process = start("env", "--default-signal", POTS, "--sketch", ANTICS, stdin=tty,
                    stdout=subprocess.PIPE)
    read_until(process.stdout.fileno(), READY.encode())
    assert termios.tcgetattr(tty) == settings
    return keyboard, process


def test_a_line_comes_whole_however_slowly_it_is_typed(at_keyboard):
    keyboard, process = at_keyboard
    os.write(keyboard, b"late 1200\rslox")
    read_until(process.stdout.fileno(), b"late\n")
    os.write(keyboard, b"\x7fw\r")
    assert read_until(process.stdout.fileno(), b"\n") == b"[slow]\n"
    process.send_signal(signal.SIGINT)
    assert process.wait(PATIENCE) == -signal.SIGINT


@pytest.mark.parametrize("keys", [b"mute\r" + b"a long paste\r" * 2000, b"half a line"],
                         ids=["paste", "half"])
def test_ctrl_d_always_leaves(keys, at_keyboard):
    keyboard, process = at_keyboard
    os.write(keyboard, keys + b"\x04")
    assert process.wait(PATIENCE) == 0
