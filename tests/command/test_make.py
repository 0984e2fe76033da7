"""The Makefile's targets."""

import os
import re
import shutil

import pytest
from common import (BOARDS, BUILD, ROOT, SAMPLE, assert_fails, assert_fails_with, assert_prints,
                    assert_succeeds, make, pots, run)


def test_run_passes_the_query_as_it_is():
    assert_prints(make("run", "QUERY=3;5;4", "BOARD=pro-mini-8mhz"), SAMPLE)
    assert_fails(make("run", "QUERY='$3 5 4"), 2, "A has a letter or symbol")


def test_what_changes_is_rebuilt_and_nothing_else(with_stubs, tree):
    without_simavr = with_stubs(pkg_config="exit 1", cc="exit 1")

    def links(*settings):
        result = make("hex", *settings, cwd=tree, env=without_simavr)
        return "bytes of flash" in assert_succeeds(result).stderr

    assert links()
    assert not links()
    assert links("BAUD=9600")
    info = pots("--firmware", tree / "build/uno/pots.hex", "--baud", "9600", "info")
    assert " 9600 baud" in info.stdout
    (tree / "firmware/terminal/line.h").touch()
    assert links("BAUD=9600")

    def compiles():
        return "sim/sheets/query.c" in make("V=1", "build/host/sim/sheets/query.o", cwd=tree).stdout

    assert [compiles(), compiles()] == [True, False]
    (tree / "firmware/terminal/line.h").touch()
    assert compiles()


def test_settings_that_cannot_work_fail_with_a_message(tree):
    assert_fails(make("falsh", cwd=tree), 2, "falsh")
    assert_fails(make("BOARD=leonardo", cwd=tree), 2, *BOARDS)
    assert_fails(make("BAUD=fast", cwd=tree), 2, "BAUD must be")
    assert_fails(make("hex", "BOARD=pro-mini-8mhz", "BAUD=115200", cwd=tree), 2,
                 "cannot make this BAUD")
    assert_fails(make("hex", "BAUD=2000000", cwd=tree), 2, "cannot keep up")
    with (tree / "hal/boards.txt").open("a") as table:
        table.write("tiny atmega168 16 1024 4096 115200 arduino 19200 none\n")
    assert_fails(make("hex", "BOARD=tiny", cwd=tree), 2, "of 4096 bytes", "hal/boards.txt")
    assert not (tree / "build/tiny/pots.elf").exists()


def test_the_docs_give_the_avrdude_line_of_every_board(with_stubs):
    docs = (ROOT / "docs/boards.md").read_text()
    env = with_stubs(avrdude='echo "$@"')
    for board in re.findall(r"^\| `([a-z0-9-]+)` \|.*ATmega", docs, re.M) or ["none listed"]:
        options = make("flash", f"BOARD={board}", "PORT=x", env=env).stdout.split(" -P")[0]
        assert f"-D {options} -U flash:w:images/{board}.hex:i" in docs


def test_only_chooses_tests_by_their_name_or_their_files():
    assert "\n1 passed" in assert_succeeds(make("test", "ONLY=the_gallery")).stdout
    assert "\n1 passed" in assert_succeeds(make("test", "ONLY=test_parser")).stdout
    assert_fails(make("test", "ONLY=no test's name"), 2, "no test has 'no test's name'")


@pytest.mark.parametrize("word, images", [("test_parser", []), ("chip/test_typing", ["uno"])])
def test_only_builds_no_image_that_the_chosen_tests_do_not_run(word, images, tree):
    assert_succeeds(make("test", f"ONLY={word}", "CFLAGS=-O0", cwd=tree))
    assert [image.parent.name for image in tree.glob("build/*/pots.elf")] == images


def test_help_lists_the_targets():
    listed = re.findall(r"^  ([a-z-]+) ", make("help").stdout, re.M)
    assert set(listed) >= set("all hex setup setup-minimal run play test lint test-exhaustive "
                              "test-board flash monitor size bench sketch library install "
                              "uninstall dist clean help".split())


def test_setup_does_nothing_when_all_is_there(with_stubs):
    env = with_stubs(dpkg_query="echo installed", apt_get="echo called; exit 1",
                     sudo="echo called; exit 1")
    result = make("setup", env=env)
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "")


def test_setup_installs_what_is_missing_before_any_other_goal(folder, with_stubs, tree):
    log = folder() / "log"
    env = with_stubs(dpkg_query='[ "$3" = gcc-avr ] || echo installed', id="echo 1000",
                     sudo=f'echo sudo >>{log}; "$@"',
                     apt_get=f'sleep 0.3; echo "$@" | tee -a {log}',
                     avr_gcc=f"echo compiled >>{log}; exit 1")
    result = make("-j8", "hex", "setup", cwd=tree, env=env)
    assert re.fullmatch(r"sudo\nupdate.*\nsudo\ninstall.*recommends gcc-avr\ncompiled\n",
                        log.read_text())
    assert result.stdout == ""


def test_the_tarball_installs_and_works_with_the_sources_gone(tmp_path):
    version = pots("--version").stdout.split()[1]
    assert_succeeds(make("dist"))
    assert_succeeds(run("tar", "--extract", "--file", BUILD / f"pots-{version}.tar.gz",
                        cwd=tmp_path))
    tree = tmp_path / f"pots-{version}"
    for board in BOARDS:
        shipped = tree / f"images/{board}.hex"
        assert shipped.read_bytes() == (BUILD / board / "pots.hex").read_bytes()

    where = [f"DESTDIR={tmp_path}/a stage", "PREFIX=/opt"]
    prefix = tmp_path / "a stage/opt"
    assert_succeeds(make("-j2", "install", "CFLAGS=-O0", *where, cwd=tree))
    shutil.rmtree(tree)
    (tmp_path / "link").symlink_to(prefix / "bin/pots")
    for board in *BOARDS, "pc":
        assert_prints(run(tmp_path / "link", "--board", board, "3 5 4", cwd="/"), SAMPLE)

    assert_succeeds(make("uninstall", *where))
    assert sorted(path.name for path in prefix.rglob("*")) == ["bin", "libexec", "share"]


def test_setup_minimal_leaves_out_the_developers_tools(with_stubs):
    env = with_stubs(dpkg_query="true", id="echo 0", apt_get='echo "$@"')
    minimal, everything = (set(make(goal, env=env).stderr.split())
                           for goal in ("setup-minimal", "setup"))
    assert {"gcc-avr", "avrdude", "picocom", "libsimavr-dev"} <= minimal < everything
    assert {"clang", "mypy", "python3"} <= everything - minimal


def test_a_warning_stops_only_the_lint(tree):
    with (tree / "firmware/main.c").open("a") as source:
        source.write("static int unused;\n")
    assert "warning" in assert_succeeds(make("hex", cwd=tree)).stderr
    assert_fails(make("lint-warnings", cwd=tree), 2, "-Werror=unused")


def test_a_clone_with_autocrlf_has_lf_line_ends(tmp_path, with_stubs, tree):
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.org"]
    for command in ["init"], ["add", "."], ["commit", "-m", "all"]:
        assert_succeeds(run(*git, *command, cwd=tree))
    assert_succeeds(run(*git, "clone", "-c", "core.autocrlf=true", tree, tmp_path))
    env = with_stubs(dpkg_query="echo installed", avrdude="true")
    assert_succeeds(make("setup", "flash", "PORT=x", cwd=tmp_path, env=env))


@pytest.mark.parametrize("name", ["firmware/terminal/keys.h", "firmware/terminal/keys.c",
                                  "sim/cli/live.h", "sim/cli/live.c"])
def test_a_deleted_file_is_missed(name, built_tree):
    assert assert_succeeds(make(cwd=built_tree)).stderr == ""
    (built_tree / name).unlink()
    assert_fails(make(cwd=built_tree), 2, name[-6:-2])


def test_an_install_by_root_leaves_the_build_to_its_owner(tmp_path, with_stubs, built_tree):
    if os.getuid() == 0:
        assert_succeeds(run("chown", "-R", "nobody", built_tree))
        (built_tree / "build/pots").unlink()  # so that root makes it
        assert_succeeds(make("install", f"PREFIX={tmp_path}", cwd=built_tree))
        built = [built_tree / "build", *built_tree.glob("build/**/*")]
        assert {path.owner() for path in built} == {"nobody"}
    else:  # only root can make root's files, so see that make looks for them
        env = with_stubs(id="echo 0", find=f'[ "$1" = build ] || exec {shutil.which("find")} "$@"\n'
                                           'echo "$@"')
        result = make("install", f"PREFIX={tmp_path}", cwd=built_tree, env=env)
        assert f"-user 0 -exec chown -h {os.getuid()}:" in assert_succeeds(result).stdout


def test_a_tilde_in_prefix_is_the_home_folder(tmp_path):
    env = {"HOME": str(tmp_path)}
    assert_succeeds(make("install", "PREFIX=~/.local", env=env))
    assert_prints(run(tmp_path / ".local/bin/pots", "3 5 4"), SAMPLE)
    assert_succeeds(make("uninstall", "PREFIX=~/.local", env=env))
    assert not (tmp_path / ".local/bin/pots").exists()
    assert_fails(make("install", "PREFIX=~no-such-user/x"), 2, "no home folder")


def test_the_usual_names_for_the_prefix_and_for_pkg_config(tmp_path, with_stubs, built_tree):
    assert_succeeds(make("install", f"DESTDIR={tmp_path}", "prefix=/opt"))
    assert_prints(run(tmp_path / "opt/bin/pots", "3 5 4"), SAMPLE)
    env = with_stubs(pkg_config="exit 1", other=f'exec {shutil.which("pkg-config")} "$@"')
    assert_succeeds(make("PKG_CONFIG=other", cwd=built_tree, env=env))


def test_a_clock_of_no_whole_megahertz_in_a_locale_with_a_decimal_comma(built_tree, tmp_path):
    assert_succeeds(run("localedef", "-i", "fr_FR", "-f", "UTF-8", tmp_path / "fr_FR.UTF-8"))
    french = {"LOCPATH": str(tmp_path), "LC_ALL": "fr_FR.UTF-8"}
    assert_prints(run("locale", "decimal_point", env=french), ",\n")
    with (built_tree / "hal/boards.txt").open("a") as table:
        table.write("crystal atmega328p 14.7456 2048 32256 115200 arduino 115200 optiboot\n")
    result = make("run", "BOARD=crystal", "QUERY=info", cwd=built_tree, env=french)
    assert "at 14.7456 MHz, 115200 baud" in assert_succeeds(result).stdout
    for recorded in "crystal/command", "host/boards.inc":
        assert "14745600" in (built_tree / "build" / recorded).read_text()


def test_the_files_for_a_release(built_tree):
    version = pots("--version").stdout.split()[1]
    assert_succeeds(make("release-files", cwd=built_tree))
    endings = [".tar.gz", "-arduino.zip", "-library.zip", *(f"-{board}.hex" for board in BOARDS)]
    assert ({path.name for path in (built_tree / "build/release").iterdir()}
            == {f"pots-{version}{ending}" for ending in endings})


def test_the_archives_are_the_same_from_any_checkout(built_tree, folder):
    tree = built_tree
    other = shutil.copytree(tree, folder() / "elsewhere", copy_function=shutil.copy,
                            ignore=shutil.ignore_patterns("build"))
    assert_succeeds(run("chmod", "-R", "go=", other))
    assert_succeeds(make("dist", "sketch", "library", cwd=tree))
    assert_succeeds(run("sh", "-c", "umask 077; make dist sketch library", cwd=other,
                        env={"TZ": "JST-9"}))
    for pattern in "build/*.tar.gz", "build/*-arduino.zip", "build/*-library.zip":
        [first], [second] = tree.glob(pattern), other.glob(pattern)
        assert first.read_bytes() == second.read_bytes()


@pytest.mark.parametrize("pots_max, fault", [(5, None), (2, "A B C"), (7, "static assertion")])
def test_another_number_of_pots_works_or_fails_the_build(pots_max, fault, tmp_path):
    program = tmp_path / "sanitized/tests/host/test_solver"
    result = make(program, f"BUILD={tmp_path}", f"CPPFLAGS=-DPOTS_MAX={pots_max}", "CFLAGS=-O1",
                  "SANITIZE=")
    if fault:
        assert_fails_with(result, fault)
    else:
        assert_succeeds(result)
        assert_succeeds(run(program))
