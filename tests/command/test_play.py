"""make play, and pots --sketch."""

import os
import shutil

import pytest
from common import (BUILD, ENVIRONMENT, FAULTY, PATIENCE, assert_fails, assert_fails_with,
                    examples_in, make, pots, read_until)

# It has a rate of its own, ends its lines with LF alone, and waits for the Serial Monitor's.
PROP = r"""#include <Pots.h>
uint8_t memory[POTS_MEMORY_MIN];
void setup() { Serial.begin(9600); Serial.setTimeout(1000000); Serial.print("ready\n"); }
void loop() {
    pots_t *pots = pots_start(Serial.readStringUntil('\n').c_str(), memory, sizeof memory);
    while (pots_step(pots) == POTS_WORKING) {}
    Serial.print(pots_moves_left(pots));
    Serial.print(" moves\n");
}
"""


@pytest.fixture
def play(start, terminal, built_tree):
    """Runs the command on a terminal, types each line after its cue, and leaves after the last."""
    def play_through(command, *cues_and_lines):
        keyboard, tty = terminal()
        process = start(*command, cwd=built_tree, stdin=tty, stdout=tty, stderr=tty)
        for cue, line in cues_and_lines:
            read_until(keyboard, cue)
            os.write(keyboard, line)
        assert process.wait(PATIENCE) == 0
    return play_through


def test_the_game_is_won_as_the_manual_says(play):
    command = examples_in("docs/library.md", "sh")[0].splitlines()[0]
    lines = b"1,0 1,u,0 2,2 1,1 0,2 1,0 2,2 1".split(b",")
    play(["sh", "-c", command], *((b"\n> ", line + b"\r") for line in lines),
         (b"You win! Your moves: 6. The fewest: 6.", b"\x04"))


def test_a_makers_sketch_is_built_anew_after_each_change(play, folder, built_tree):
    ino = folder() / "Ada's props" / "Prop.ino"
    ino.parent.mkdir()
    command = ["make", "play", f"SKETCH={ino}"]
    for word in "moves", "steps":
        ino.write_text(PROP.replace(" moves", f" {word}"))
        play(command, (b"ready\r\n", b"3 5 4\r"), (f"6 {word}\r\n".encode(), b"\x04"))
    ino.write_text(PROP.replace("pots_step", "pots_stop"))
    assert_fails_with(make(*command[1:], cwd=built_tree), "Prop.ino:6:", "pots_stop")


def test_what_is_missing_is_named(folder):
    for sketch in "none/None.ino", "README.md":
        assert_fails(make("play", f"SKETCH={sketch}"), 2, "must be an .ino file", sketch)
    programs = folder()
    for name in "make", "sh", "sed", "awk", "find":
        (programs / name).symlink_to(shutil.which(name, path=ENVIRONMENT["PATH"]))
    assert_fails(make("play", env={"PATH": str(programs)}), 2, "arduino-builder", "make setup")


def test_a_sketch_needs_a_terminal_and_takes_no_query():
    assert_fails(pots("--sketch", FAULTY), 2, "terminal")
    assert_fails(pots("--sketch", FAULTY, "3 5 4"), 2, "--sketch takes no query")
    assert_fails(pots("--sketch", BUILD / "none.hex"), 2, "No such file")
