"""make size: the stack analysis, and the limits."""

import re
import sys

import pytest
from common import (BOARDS, ROOT, TOO_LITTLE_STACK, assert_fails_with, assert_prints,
                    assert_succeeds, make, own_variable, pots, run, set_own_sram)

WORKSPACE_FOR_SRAM = {1024: 608, 2048: 1600, 8192: 7744}
EVERY_PATH = (b"99 100 50\nshow 99 100 50\nshow 701 433 1\nshow 6 9 4\nhelp\ninfo\n3 x\n"
              b"show 8 5 3 to 4 4 0 pour only\n5 5 6 7 to 0 4 2 5\n8 5 3 to all\n"
              b"701 433 2 to _ _ all\n701 433 2 to 1 _ all\nshow 9 7 5 to 1\ntrace 3 5 4\n"
              b"18 14 10 to total 2\n18 14 10 to 2 4 0\n")


@pytest.fixture
def analyse(tmp_path):
    def assemble_and_analyse(source):
        elf = tmp_path / "image.elf"
        assert_succeeds(run("avr-gcc", "-mmcu=atmega328p", "-xassembler", "-", "-o", elf,
                            stdin=f".global main\nmain:\n{source}\n".encode()))
        return run(sys.executable, ROOT / "tests/memory.py", elf)
    return assemble_and_analyse


def test_the_measured_peak_is_close_under_the_bound():
    for board in BOARDS:
        table = assert_succeeds(make("size", f"BOARD={board}")).stdout
        row = re.search(rf"{board} +(.*)", table)[1]
        _, static, workspace, bound, spare = map(int, row.split())
        stats = pots("--board", board, "--stats", stdin=EVERY_PATH).stderr
        peak = int(re.search(r"peak stack (\d+)", stats)[1])
        assert workspace >= WORKSPACE_FOR_SRAM[static + workspace + bound + spare]
        assert bound - peak in range(20)


@pytest.mark.parametrize("board", ["uno", "mega", "diecimila"])
def test_no_variable_links_that_the_stack_could_reach(board, tree):
    def add_variable(size):
        (tree / "firmware/own.c").write_text(own_variable(size))
        return make("hex", f"BOARD={board}", cwd=tree)

    spare = int(make("size", f"BOARD={board}").stdout.splitlines()[1].split()[-1])
    assert_succeeds(add_variable(16))
    assert_fails_with(add_variable(spare + 1), TOO_LITTLE_STACK)
    set_own_sram(tree, 120)
    assert_succeeds(add_variable(120))
    assert_succeeds(make("size", f"BOARD={board}", cwd=tree))
    assert_prints(pots("--board", board, "--firmware", tree / f"build/{board}/pots.hex",
                       "count 8 5 3 to 4 4 0 pour only"), "7\n")
    set_own_sram(tree, 7500)
    assert_fails_with(add_variable(7500), "leaves the searches too little")


def test_a_program_of_known_depth(analyse):
    result = analyse("""push r1          ; 2 + 1
                        sbrc r24, 0
                        rcall leaf       ; + 2
                        pop r1
                        ret
                  leaf: in r28, 0x3d
                        subi r28, 44     ; + 300
                        sbci r29, 1
                        out 0x3d, r28
                        rjmp .-2
                        .global __vector_1
                 __vector_1: push r0          ; + 2 + 1
                             pop r0
                             reti""")
    assert re.search(r" 0 +0 +308 +1740\n", assert_succeeds(result).stdout)


def test_what_has_no_bound_or_is_over_the_limit_fails(analyse):
    for source, cause in [("rcall main\nret", "recursion"), ("icall\nret", "indirect"),
                          ("push r0\nrjmp main", "two depths"), ("push r0\nret", "unbalanced"),
                          ("out 0x3d, r16\nret", "unknown stack pointer"),
                          ("ret\n.comm big, 2015", "has 31 bytes of SRAM to spare")]:
        result = analyse(source)
        assert result.returncode == 1
        assert cause in result.stdout + result.stderr
