"""The Makefile's targets, and the README's example."""

import re
import shutil
import tarfile

from common import BOARDS, BUILD, ROOT, SAMPLE, Case, make, pots, run


class Building(Case):
    def test_the_readme_example(self):
        readme = (ROOT / "README.md").read_text()
        self.assertIn("> 3 5 4\n" + SAMPLE, readme)
        self.assertIn("> show 3 5 4\n" + pots("show 3 5 4").stdout + "```", readme)
        command = re.search(r"^make setup run [^#\n]*", readme, re.M)[0]
        env = self.with_stubs(dpkg_query="echo installed")
        self.assert_prints(run("sh", "-c", command, cwd=ROOT, env=env), SAMPLE)

    def test_run_passes_the_query_as_it_is(self):
        self.assert_prints(make("run", "QUERY=3;5;4", "BOARD=pro-mini-8mhz"), SAMPLE)
        self.assert_fails(make("run", "QUERY='$3 5 4"), 2, "A has a letter or symbol")

    def test_what_changes_is_rebuilt_and_nothing_else(self):
        tree = self.copy_of_sources()
        without_simavr = self.with_stubs(pkg_config="exit 1", cc="exit 1")

        def links(*settings):
            result = make("hex", *settings, cwd=tree, env=without_simavr)
            return "bytes of flash" in self.assert_succeeds(result).stderr

        self.assertTrue(links())
        self.assertFalse(links())
        self.assertTrue(links("BAUD=9600"))
        info = pots("--firmware", tree / "build/uno/pots.hex", "--baud", "9600", "info")
        self.assertIn(" 9600 baud", info.stdout)
        (tree / "firmware/terminal/line.h").touch()
        self.assertTrue(links("BAUD=9600"))

        def compiles():
            return "sim/cli/query.c" in make("V=1", "build/host/sim/cli/query.o", cwd=tree).stdout

        self.assertEqual([compiles(), compiles()], [True, False])
        (tree / "firmware/terminal/line.h").touch()
        self.assertTrue(compiles())

    def test_settings_that_cannot_work_fail_with_a_message(self):
        tree = self.copy_of_sources()
        self.assert_fails(make("falsh", cwd=tree), 2, "falsh")
        self.assert_fails(make("BOARD=leonardo", cwd=tree), 2, *BOARDS)
        self.assert_fails(make("BAUD=fast", cwd=tree), 2, "BAUD must be")
        self.assert_fails(make("hex", "BOARD=pro-mini-8mhz", "BAUD=115200", cwd=tree), 2,
                          "cannot make this BAUD")
        self.assert_fails(make("hex", "BAUD=2000000", cwd=tree), 2, "cannot keep up")
        with (tree / "hal/boards.txt").open("a") as table:
            table.write("tiny atmega168 16 1024 4096 115200 arduino 19200 none\n")
        self.assert_fails(make("hex", "BOARD=tiny", cwd=tree), 2, "too big for tiny")
        self.assertFalse((tree / "build/tiny/pots.elf").exists())

    def test_the_docs_give_the_avrdude_line_of_every_board(self):
        docs = (ROOT / "docs/boards.md").read_text()
        env = self.with_stubs(avrdude='echo "$@"')
        for board in BOARDS:
            options = make("flash", f"BOARD={board}", "PORT=x", env=env).stdout.split(" -P")[0]
            self.assertIn(f"-D {options} -U flash:w:images/{board}.hex:i", docs)

    def test_help_lists_the_targets(self):
        listed = re.findall(r"^  ([a-z-]+) ", make("help").stdout, re.M)
        self.assertLessEqual(set("all hex setup run test lint test-exhaustive flash monitor size "
                                 "bench install uninstall dist clean help".split()), set(listed))


class Setup(Case):
    def test_it_does_nothing_when_all_is_there(self):
        env = self.with_stubs(dpkg_query="echo installed", apt_get="echo called; exit 1",
                              sudo="echo called; exit 1")
        result = make("setup", env=env)
        self.assertEqual((result.returncode, result.stdout, result.stderr), (0, "", ""))

    def test_it_installs_what_is_missing_before_any_other_goal(self):
        log = self.folder() / "log"
        env = self.with_stubs(dpkg_query='[ "$3" = gcc-avr ] || echo installed', id="echo 1000",
                              sudo=f'echo sudo >>{log}; "$@"',
                              apt_get=f'sleep 0.3; echo "$@" | tee -a {log}',
                              avr_gcc=f"echo compiled >>{log}; exit 1")
        result = make("-j8", "hex", "setup", cwd=self.copy_of_sources(), env=env)
        self.assertRegex(log.read_text(),
                         r"^sudo\nupdate.*\nsudo\ninstall.*recommends gcc-avr\ncompiled\n$")
        self.assertEqual(result.stdout, "")


class Shipping(Case):
    def test_the_tarball_installs_and_works_with_the_sources_gone(self):
        folder = self.folder()
        version = pots("--version").stdout.split()[1]
        self.assert_succeeds(make("dist"))
        with tarfile.open(BUILD / f"pots-{version}.tar.gz") as tarball:
            tarball.extractall(folder)
        tree = folder / f"pots-{version}"
        for board in BOARDS:
            self.assertEqual((tree / f"images/{board}.hex").read_bytes(),
                             (BUILD / board / "pots.hex").read_bytes())

        where = [f"DESTDIR={folder}/a stage", "PREFIX=/opt"]
        prefix = folder / "a stage/opt"
        self.assert_succeeds(make("-j2", "install", *where, cwd=tree))
        shutil.rmtree(tree)
        (folder / "link").symlink_to(prefix / "bin/pots")
        for board in BOARDS:
            self.assert_prints(run(folder / "link", "--board", board, "3 5 4", cwd="/"), SAMPLE)

        self.assert_succeeds(make("uninstall", *where))
        self.assertEqual(sorted(path.name for path in prefix.rglob("*")), ["bin", "share"])
