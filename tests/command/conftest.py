"""Fixtures: things that a test sets up, and that must be cleared away after it."""

import os
import shutil
import subprocess
import zipfile
from contextlib import ExitStack

import pytest

pytest.register_assert_rewrite("common", "mock_board")

from common import BOARDS, BUILD, ENVIRONMENT, POTS, ROOT, assert_succeeds, make  # noqa: E402
from mock_board import Board  # noqa: E402


@pytest.fixture
def cleanup():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def folder(tmp_path_factory):
    """Makes a new, empty folder at each call."""
    return lambda: tmp_path_factory.mktemp("folder")


@pytest.fixture
def file(folder):
    def write(content):
        path = folder() / "file"
        path.write_bytes(content)
        return path
    return write


@pytest.fixture
def tree(folder):
    """A copy of the sources, with nothing built."""
    return shutil.copytree(ROOT, folder() / "pots",
                           ignore=shutil.ignore_patterns("build", ".git", "__pycache__"))


@pytest.fixture
def built_tree(tree):
    """The same, but built, so that make redoes only what a test changes."""
    for name in "host", "pc", *(board for board in BOARDS if (BUILD / board).exists()):
        shutil.copytree(BUILD / name, tree / "build" / name, ignore=shutil.ignore_patterns("tests"))
    shutil.copy2(POTS, tree / "build")
    return tree


@pytest.fixture
def with_stubs(folder):
    """Makes an environment in which each named program is the given shell script."""
    def environment(**scripts):
        programs = folder()
        for name, script in scripts.items():
            stub = programs / name.replace("_", "-")
            stub.write_text(f"#!/bin/sh\n{script}\n")
            stub.chmod(0o755)
        return {"PATH": f"{programs}:{ENVIRONMENT['PATH']}"}
    return environment


@pytest.fixture
def unpack(tmp_path, with_stubs):
    """Makes a target's ZIP file with no compiler, and returns the one folder in it, unpacked."""
    def make_and_unpack(target, ending):
        env = with_stubs(avr_gcc="exit 1", cc="exit 1")
        assert_succeeds(make(target, f"BUILD={tmp_path}/build", env=env))
        [archive] = tmp_path.glob(f"build/pots-*-{ending}.zip")
        with zipfile.ZipFile(archive) as content:
            content.extractall(tmp_path / "unpacked")
        [unpacked] = (tmp_path / "unpacked").iterdir()
        assert unpacked.name == "Pots"
        return unpacked
    return make_and_unpack


@pytest.fixture
def start(cleanup):
    def start_process(*command, **options):
        process = cleanup.enter_context(
            subprocess.Popen(command, env=ENVIRONMENT, bufsize=0, **options))
        cleanup.callback(process.kill)
        return process
    return start_process


@pytest.fixture
def serve(start):
    """Starts `pots --pty`, and returns the process and its device."""
    def start_server(*arguments):
        server = start(POTS, "--pty", *arguments, stdout=subprocess.PIPE)
        return server, server.stdout.readline().decode().rstrip("\n")
    return start_server


@pytest.fixture
def terminal(cleanup):
    """Opens a pseudo-terminal, and returns its master and slave descriptors."""
    def open_terminal():
        ends = os.openpty()
        for end in ends:
            cleanup.callback(os.close, end)
        return ends
    return open_terminal


@pytest.fixture
def connect(terminal, start):
    """Starts `pots --port`, and returns the mock board at the port's far end."""
    return lambda *arguments, **options: Board(terminal, start, arguments, **options)
