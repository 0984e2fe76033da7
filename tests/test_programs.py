"""Runs each cmocka program."""

import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
PATIENCE = 1800  # seconds; only so that a hang ends, so far more than any program needs

PROGRAMS = [Path(build) / source.relative_to(ROOT).with_suffix("")
            for build, folder in [("build/host", "chip"), ("build/sanitized", "host")]
            for source in sorted(ROOT.glob(f"tests/{folder}/test_*.c"))]


@pytest.mark.parametrize("program", PROGRAMS, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_cmocka(program):
    subprocess.run([ROOT / program], cwd=ROOT, timeout=PATIENCE, check=True)
