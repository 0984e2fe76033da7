"""make library, and the ZIP file as makers use it."""

import json
import re
from itertools import product
from pathlib import Path

import pytest
from common import (ROOT, assert_fails, assert_prints, assert_succeeds, build_sketch, examples_in,
                    make, pots, run)


@pytest.fixture
def library(unpack):
    return unpack("library", "library")


def test_it_has_the_form_that_the_ide_asks_for(library):
    rows = (library / "library.properties").read_text().splitlines()
    properties = dict(row.split("=", 1) for row in rows)
    assert properties.keys() >= {"author", "maintainer", "sentence", "paragraph", "url"}
    assert properties["name"] == library.name == "Pots"
    assert properties["version"] == pots("--version").stdout.split()[1]
    assert properties["version"] == json.loads((ROOT / "library.json").read_text())["version"]
    keywords = re.findall(r"^(\w+)\t(?:KEYWORD[12]|LITERAL1)$",
                          (library / "keywords.txt").read_text(), re.M)
    names = re.findall(r"\b(?:pots|POTS)_\w+(?<!_H)\b", (library / "src/Pots.h").read_text())
    assert set(keywords) == set(names)
    assert all(ino.parent == library / "examples" / ino.stem for ino in library.rglob("*.ino"))


@pytest.mark.parametrize("board", ["uno", "leonardo"])
@pytest.mark.parametrize("example", ["PrintPlan", "DeskToy", "Game"])
def test_the_examples_build_without_a_warning(example, board, library, tmp_path):
    result = build_sketch(library / f"examples/{example}/{example}.ino", tmp_path / "out", board,
                          "-libraries", library.parent, "-warnings", "all")
    assert not re.search(re.escape(f"{library}/") + ".*warning", assert_succeeds(result).stderr)
    # Only a sketch that calls pots_check() pays for the words of its errors.
    image = (tmp_path / f"out/{example}.ino.elf").read_bytes()
    assert (b"use digits only" in image) == (example == "Game")


@pytest.mark.parametrize("chip", ["atmega168", "atmega168p"])
def test_the_first_example_fits_16_kb_of_flash(chip, library, tmp_path):
    assert_succeeds(build_sketch(library / "examples/PrintPlan/PrintPlan.ino", tmp_path / "out",
                                 "diecimila:cpu=atmega168", "-libraries", library.parent,
                                 "-prefs", f"build.mcu={chip}"))


@pytest.mark.parametrize("compiler, dialect", [
    *product(["gcc", "clang"], ["gnu99", "c11", "c17", "c2x"]),
    *product(["avr-gcc -mmcu=atmega328p"], ["gnu99", "c11"])])
def test_it_compiles_in_each_dialect(compiler, dialect, library):
    assert_succeeds(run(*compiler.split(), f"-std={dialect}", "-fsyntax-only", "-Wall", "-Wextra",
                        "-Werror", *library.rglob("*.c")))


def test_its_promises_of_memory_hold_on_a_32_bit_chip(library, folder):
    headers = folder()
    (headers / "string.h").write_text("".join(
        f"#define {name} __builtin_{name}\n" for name in ["memcmp", "memcpy", "memmove", "memset"]))
    assert_succeeds(run("clang", "--target=thumbv6m-none-eabi", "-ffreestanding", "-fsyntax-only",
                        "-I", headers, *library.rglob("*.c")))


def test_a_header_for_potentiometers_does_not_hide_it():
    source = b"#define POTS_H\n#include <Pots.h>\npots_t *pots;\n"
    assert_succeeds(run("cc", "-fsyntax-only", "-I", ROOT / "library", "-xc", "-", stdin=source))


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


PLAN = "0 -> 2\n2 -> 1\n1 -> 0\n2 -> 1\n0 -> 2\n2 -> 1\n"


@pytest.mark.parametrize("page", ["README.md", "docs/library.md"])
def test_the_manuals_program(page, library):
    [code] = examples_in(page, "c")
    if "main(" not in code:
        code = f"#include <stdio.h>\n#include <Pots.h>\nint main(void) {{\n{code}}}\n"
    (library.parent / "plan.c").write_text(code)
    command = examples_in("docs/library.md", "sh")[-1]
    assert_prints(run("sh", "-ec", command, cwd=library.parent), PLAN)
    if page != "README.md":
        plan = library.parent / "plan"
        assert len(run(plan, "145 134 93 to 94 91 0").stdout.splitlines()) == 119
        assert_prints(run(plan, "2 4 3"), "impossible\n")
        assert_fails(run(plan, "3 5"), 1, "C is missing")
        assert_fails(run(plan, "999983 999979 999961 999959 to 500000 1 2 0"), 1, "gave up")


@pytest.mark.parametrize("source", ["git", "zip"])
def test_cmake_fetches_it(source, library, tree, tmp_path):
    # CMake itself cannot unpack an archive where the path has brackets.
    lab = tmp_path / ("lab [2024]" if source == "git" else "lab")
    lab.mkdir()
    [lists] = examples_in("docs/library.md", "cmake")
    if source == "git":
        assert_succeeds(run("sh", "-ec", "git init -q -b main; git add .; "
                            "git -c user.name=a -c user.email=a@b commit -qm all", cwd=tree))
        lists = lists.replace("URL_OF_POTS", f"file://{tree}")
    else:
        [archive] = tmp_path.glob("build/*-library.zip")
        lists = re.sub(r"GIT_REPOSITORY[^)]*", f"URL {archive}", lists)
    (lab / "CMakeLists.txt").write_text(lists)
    (lab / "plan.c").write_text(*examples_in("docs/library.md", "c"))
    assert_succeeds(run("sh", "-ec", "cmake -B out -DCMAKE_UNITY_BUILD=ON; cmake --build out",
                        cwd=lab))
    assert_prints(run(lab / "out/plan", "3 5 4"), PLAN)
    assert " -O" in (lab / "out/_deps/pots-build/CMakeFiles/pots.dir/flags.make").read_text()


# As ESP-IDF includes a component's file, once it has read it as a script.
IMITATION_OF_ESP_IDF = """
set(ESP_PLATFORM 1)
set(COMPONENT_DIR ${CMAKE_CURRENT_LIST_DIR}/Pots)
macro(idf_component_register)
    cmake_parse_arguments(given "" "" "SRC_DIRS;INCLUDE_DIRS" ${ARGN})
    foreach(folder ${given_SRC_DIRS})
        aux_source_directory(${folder} sources)
    endforeach()
    set(COMPONENT_LIB component)
    add_library(component STATIC ${sources})
    add_library(pots::pots ALIAS component)
    target_include_directories(component PUBLIC ${given_INCLUDE_DIRS})
endmacro()
"""


@pytest.mark.parametrize("settings", ["", IMITATION_OF_ESP_IDF], ids=["cmake", "esp-idf"])
def test_a_newer_zip_file_over_an_older_one_is_built(settings, tree, folder):
    project = folder()
    (project / "CMakeLists.txt").write_text(
        f"cmake_minimum_required(VERSION 3.14)\nproject(plan C)\n{settings}\n"
        "add_subdirectory(Pots)\nadd_executable(plan plan.c)\n"
        "target_link_libraries(plan pots::pots)\n")
    (project / "plan.c").write_text(
        '#include <Pots.h>\n#include <stdio.h>\nint main(void) { char why[99];\n'
        'pots_check("3 5 4 1", why, 11); printf("%s %d", why, POTS_MEMORY_MIN); }\n')

    def unpack_and_run(*first):
        assert_succeeds(make("library", cwd=tree))
        [archive] = tree.glob("build/*-library.zip")
        for command in ["-E", "tar", "xf", archive], *first, ["--build", "out"]:
            assert_succeeds(run("cmake", *command, cwd=project))
        assert (project / "Pots/src/Pots.h").stat().st_mtime < archive.stat().st_mtime - 1e8
        return run(project / "out/plan").stdout

    assert unpack_and_run(["-B", "out"]) in ("extra text 640", "extra text 384")
    for name, old, new in [("firmware/parser/wording.c", '"extra text', '"newer text'),
                           ("library/Pots.h", r"(define POTS_MEMORY_MIN) .*", r"\1 999")]:
        (tree / name).write_text(re.sub(old, new, (tree / name).read_text()))
    assert unpack_and_run() == "newer text 999"


def build_parent(folder, settings, target, *options):
    """Builds a project with these settings and that target, which uses the library."""
    (folder / "user.c").write_text('#include <Pots.h>\n'
                                   'char memory[POTS_MEMORY_MIN], text[9], why[9];\n'
                                   'int main(void) { return pots_check(text, why, 9) +\n'
                                   '    (int)pots_step(pots_start(text, memory, sizeof memory)); }')
    (folder / "CMakeLists.txt").write_text(
        f"cmake_minimum_required(VERSION 3.14)\n{settings}\nproject(parent C)\n"
        f"add_subdirectory({ROOT}/library pots)\n{target}\ntarget_link_libraries(user pots)\n")
    assert_succeeds(run("cmake", "-B", "out", *options, cwd=folder))
    assert_succeeds(run("cmake", "--build", "out", cwd=folder))


def test_a_shared_library_in_strict_c90_links_it(tmp_path):
    build_parent(tmp_path, "set(CMAKE_C_STANDARD 90)\nset(CMAKE_C_EXTENSIONS OFF)",
                 "add_library(user SHARED user.c)", "-DCMAKE_C_FLAGS=-fno-pie")
    assert " T pots_step" in run("nm", "--dynamic", tmp_path / "out/libuser.so").stdout


def test_a_parent_in_strict_c11_leaves_an_avrs_constants_in_flash(tmp_path):
    build_parent(tmp_path, "set(CMAKE_C_STANDARD 11)\nset(CMAKE_C_EXTENSIONS OFF)",
                 "add_executable(user user.c)", "-DCMAKE_SYSTEM_NAME=Generic",
                 "-DCMAKE_C_COMPILER=avr-gcc", "-DCMAKE_C_FLAGS=-mmcu=atmega328p -Os")
    text, data = run("avr-size", tmp_path / "out/user").stdout.splitlines()[1].split()[:2]
    assert int(text) > 10000 and int(data) == 0


def test_a_chip_with_no_system_gets_no_fpic_though_its_sdk_says_unix(tmp_path):
    build_parent(tmp_path, "set(UNIX 1)", "add_library(user STATIC user.c)",
                 "-DCMAKE_SYSTEM_NAME=Generic")
    assert "-fPIC" not in (tmp_path / "out/pots/CMakeFiles/pots.dir/flags.make").read_text()


def test_a_component_of_esp_idf_may_take_it_as_a_subdirectory(tmp_path):
    build_parent(tmp_path, "set(ESP_PLATFORM 1)\nset(COMPONENT_DIR ${CMAKE_CURRENT_LIST_DIR})",
                 "add_executable(user user.c)")


def test_an_imitation_of_esp_idf_takes_the_zip_files_folder_as_a_component(library, tmp_path):
    (tmp_path / "idf.cmake").write_text(f"""
        set(ESP_PLATFORM 1)
        set(COMPONENT_DIR {library})
        function(idf_component_register)
            cmake_parse_arguments(given "" "" "SRC_DIRS;INCLUDE_DIRS" ${{ARGN}})
            message("${{given_INCLUDE_DIRS}};${{given_SRC_DIRS}}")
        endfunction()
        include({library}/CMakeLists.txt)""")
    result = assert_succeeds(run("cmake", "-P", tmp_path / "idf.cmake"))
    includes, *folders = map(Path, result.stderr.strip().split(";"))
    assert (includes / "Pots.h").exists()
    assert set(folders) == {source.parent for source in library.rglob("*.c")}


def test_platformio_puts_no_other_header_on_the_include_path():
    build = json.loads((ROOT / "library.json").read_text())["build"]
    assert build.keys() == {"srcDir", "srcFilter"}
    assert [header.name for header in (ROOT / build["srcDir"]).glob("*.h")] == ["Pots.h"]


@pytest.mark.parametrize("example", ["PrintPlan", "Game"])
def test_the_examples_ask_for_tinyusb_where_serial_needs_it(example):
    result = run("cpp", "-DUSE_TINYUSB", "-M", "-MG", "-I", ROOT / "library",
                 ROOT / f"library/examples/{example}/{example}.ino")
    assert "Adafruit_TinyUSB.h" in assert_succeeds(result).stdout
