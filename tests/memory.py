"""usage: memory.py ELF...

Prints each image's flash, static data, workspace and worst stack, and fails if too little SRAM is
left. The stack figure comes from following every branch and call in the linked machine code. Flash
is held to the board's limit when the image is linked.
"""

import os
import re
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple, Optional

SPARE_SRAM_MIN = 32

SPL = "0x3d"
SKIPS = {"cpse", "sbrc", "sbrs", "sbic", "sbis"}
INSTRUCTION = re.compile(r"\s*([0-9a-f]+):\t([0-9a-f ]+)\t(\S+)\s*([^;]*)(?:; (0x[0-9a-f]+|0))?")
SYMBOL = re.compile(r"([0-9a-f]+) <(.+)>:")


class Unbounded(Exception):
    """The code does something that this analysis cannot put a bound on."""


class Instruction(NamedTuple):
    name: str
    operands: list[str]
    target: int  # of a branch, jump or call
    after: int


class State(NamedTuple):
    address: int
    depth: int  # bytes on the stack since the function's entry
    frame: Optional[int]  # the depth that Y points at, while Y is the frame pointer


def output_of(*command: str) -> str:
    return subprocess.check_output(command, text=True, env={**os.environ, "LC_ALL": "C"})


class Program:
    def __init__(self, elf: str) -> None:
        listing = output_of("avr-objdump", "--disassemble", "--disassemble-zeroes", elf)
        self.return_size = 3 if "avr:6" in output_of("avr-objdump", "--file-headers", elf) else 2
        self.symbols: dict[str, int] = {}
        self.code: dict[int, Instruction] = {}
        self.depths: dict[int, Optional[int]] = {}
        for line in listing.splitlines():
            if match := SYMBOL.fullmatch(line):
                self.symbols[match[2]] = int(match[1], 16)
            elif match := INSTRUCTION.match(line):
                address = int(match[1], 16)
                self.code[address] = Instruction(
                    match[3], match[4].replace(",", " ").split(),
                    int(match[5] or "0", 16), address + len(match[2].split()))

    def worst_stack(self) -> int:
        """Handlers run with interrupts off, so just one can come on top of main."""
        handlers = [at for name, at in self.symbols.items() if re.fullmatch(r"__vector_\d+", name)]
        return self.cost(self.symbols["main"]) + max(map(self.cost, handlers), default=0)

    def cost(self, entry: int) -> int:
        """The most stack that a call to this function takes, with its return address."""
        if entry not in self.depths:
            self.depths[entry] = None
            self.depths[entry] = self.return_size + self.walk(entry)
        depth = self.depths[entry]
        if depth is None:
            raise Unbounded(f"recursion at {entry:#x}")
        return depth

    def walk(self, entry: int) -> int:
        deepest = 0
        seen: dict[int, int] = {}
        todo = [State(entry, 0, None)]
        while todo:
            state = todo.pop()
            if state.address in seen:
                if seen[state.address] != state.depth:
                    raise Unbounded(f"two depths at {state.address:#x}")
                continue
            seen[state.address] = state.depth
            op = self.code[state.address]
            is_call = op.name in ("call", "rcall") and op.target != op.after
            deepest = max(deepest, state.depth + (self.cost(op.target) if is_call else 0))
            depth, frame = self.stack_after(op, state)
            todo += [State(address, depth, frame) for address in self.successors(op, state)]
        return deepest

    def stack_after(self, op: Instruction, state: State) -> tuple[int, Optional[int]]:
        _, depth, frame = state
        if op.name in ("push", "pop"):
            depth += 1 if op.name == "push" else -1
        elif op.name == "rcall" and op.target == op.after:  # gcc's way to make a small frame
            depth += self.return_size
        elif op.name == "in" and op.operands == ["r28", SPL]:
            frame = depth
        elif op.name == "out" and op.operands[0] == SPL:
            if frame is None or op.operands[1] != "r28":
                raise Unbounded(f"an unknown stack pointer at {state.address:#x}")
            depth = frame
        elif frame is not None and op.operands[:1] == ["r28"]:
            frame = self.frame_after(op, frame)
        return depth, frame

    def frame_after(self, op: Instruction, frame: int) -> Optional[int]:
        if op.name in ("sbiw", "adiw"):
            return frame + int(op.operands[1], 0) * (1 if op.name == "sbiw" else -1)
        if op.name == "subi":
            carry = self.code[op.after]
            high = int(carry.operands[1], 0) if carry.name == "sbci" else 0
            amount = bytes([high, int(op.operands[1], 0)])
            return frame + int.from_bytes(amount, "big", signed=True)
        return None

    def successors(self, op: Instruction, state: State) -> list[int]:
        if op.name in ("ijmp", "eijmp", "icall", "eicall"):
            raise Unbounded(f"an indirect jump or call at {state.address:#x}")
        if op.name in ("ret", "reti"):
            if state.depth != 0:
                raise Unbounded(f"an unbalanced return at {state.address:#x}")
            return []
        if op.name in ("jmp", "rjmp"):
            return [op.target] if op.target != 0 else []  # a restart begins a new stack
        if op.name in SKIPS:
            return [op.after, self.code[op.after].after]
        if op.name.startswith("br") and op.name != "break":
            return [op.after, op.target]
        return [op.after]


def symbol_column(table: str, name: str, column: int) -> int:
    """From avr-nm's table: 0 for a symbol's address in its memory, 1 for its size."""
    match = re.search(rf"^([0-9a-f]+) ([0-9a-f]{{8}} )?. {name}(\..*)?$", table, re.M)
    return int(match[column + 1], 16) & 0xFFFF if match else 0


def report(elf: str) -> bool:
    """Prints a row, and returns whether the image leaves enough SRAM."""
    text, data, bss = map(int, output_of("avr-size", elf).splitlines()[1].split()[:3])
    table = output_of("avr-nm", "--print-size", elf)
    workspace = symbol_column(table, "hal_workspace", 1)
    stack = Program(elf).worst_stack()
    # The stack starts at the last byte of SRAM, and grows down towards the static data's end.
    spare = symbol_column(table, "__stack", 0) + 1 - stack - symbol_column(table, "_end", 0)
    name = Path(elf).parent.name
    print(f"{name:14}{text + data:7}{data + bss - workspace:8}{workspace:11}{stack:7}{spare:7}")
    if spare < SPARE_SRAM_MIN:
        print(f"error: {name} has {spare} bytes of SRAM to spare, and SPARE_SRAM_MIN in "
              f"tests/memory.py asks for {SPARE_SRAM_MIN}; see hal/sram.h", file=sys.stderr)
    return spare >= SPARE_SRAM_MIN


def main() -> int:
    print(f"{'bytes':14}{'flash':>7}{'static':>8}{'workspace':>11}{'stack':>7}{'spare':>7}")
    try:
        results = [report(elf) for elf in sys.argv[1:]]
    except Unbounded as cause:
        sys.exit(f"error: the stack has no provable bound: {cause}")
    print(f"Limits: the flash in hal/boards.txt, and at least {SPARE_SRAM_MIN} bytes to spare")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
