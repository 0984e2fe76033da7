"""make library, and the ZIP file as makers use it."""

import re

import pytest
from common import ROOT, assert_prints, assert_succeeds, build_sketch, examples_in, pots, run


@pytest.fixture
def library(unpack):
    return unpack("library", "library")


def test_it_has_the_form_that_the_ide_asks_for(library):
    rows = (library / "library.properties").read_text().splitlines()
    properties = dict(row.split("=", 1) for row in rows)
    assert properties.keys() >= {"author", "maintainer", "sentence", "paragraph", "url"}
    assert properties["name"] == library.name == "Pots"
    assert properties["version"] == pots("--version").stdout.split()[1]
    assert all(ino.parent == library / "examples" / ino.stem for ino in library.rglob("*.ino"))


@pytest.mark.parametrize("board", ["uno", "leonardo"])
@pytest.mark.parametrize("example", ["PrintPlan", "DeskToy"])
def test_the_examples_build_without_a_warning(example, board, library, tmp_path):
    result = build_sketch(library / f"examples/{example}/{example}.ino", tmp_path / "out", board,
                          "-libraries", library.parent, "-warnings", "all")
    assert not re.search(re.escape(f"{library}/") + ".*warning", assert_succeeds(result).stderr)


@pytest.mark.parametrize("compiler", ["cc -xc -std=c99", "clang -xc++ -std=c++98"])
def test_the_header_stands_alone(compiler, folder):
    alone = folder() / "Pots.h"
    alone.write_bytes((ROOT / "library/Pots.h").read_bytes())
    assert_succeeds(run(*compiler.split(), "-fsyntax-only", "-Wall", "-Wextra", "-Wpedantic",
                        "-Werror", alone))


@pytest.mark.parametrize("tools, flags", [("", "-O2 -fno-pic"), ("avr-", "-Os -mmcu=atmega328p")])
def test_it_links_only_its_own_names_and_has_no_variable(tools, flags, library, tmp_path):
    assert_succeeds(run(f"{tools}gcc", *flags.split(), "-std=gnu11", "-r", "-nostdlib", "-o",
                        tmp_path / "all.o", *library.rglob("*.c")))
    table = run(f"{tools}nm", "--extern-only", "--defined-only", tmp_path / "all.o").stdout
    symbols = re.findall(r" [^A] (.*)", table)  # the absolute ones are the linker's
    assert len(symbols) > 5
    assert [symbol for symbol in symbols if not symbol.startswith("pots_")] == []
    sections = run(f"{tools}size", "-A", tmp_path / "all.o").stdout
    in_sram = r"\.(data|bss|rodata)" if tools else r"\.(data|bss)"
    assert not re.search(rf"^{in_sram}\S* +[1-9]", sections, re.M)


@pytest.mark.parametrize("page", ["README.md", "docs/library.md"])
def test_the_manuals_program(page, library, tmp_path):
    [code] = examples_in(page, "c")
    if "main(" not in code:
        code = f"#include <stdio.h>\n#include <Pots.h>\nint main(void) {{\n{code}}}\n"
    (library.parent / "plan.c").write_text(code)
    [command] = examples_in("docs/library.md", "sh")
    assert_prints(run("sh", "-ec", command, cwd=library.parent),
                  "0 -> 2\n2 -> 1\n1 -> 0\n2 -> 1\n0 -> 2\n2 -> 1\n")
