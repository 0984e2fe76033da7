"""The folders of firmware/: what each may include, and that every build lists the same ones."""

import json
import re

from common import ROOT, assert_succeeds, make

# Each may include only itself and those before it.
LIBRARY_FOLDERS = ["puzzle", "parser", "formulas", "searches", "solvers"]
FOLDERS = [*LIBRARY_FOLDERS, "terminal", "commands"]


def test_includes_point_one_way():
    assert {path.name for path in ROOT.glob("firmware/*") if path.is_dir()} == set(FOLDERS)
    for place, folder in enumerate(FOLDERS):
        for file in ROOT.glob(f"firmware/{folder}/*"):
            included = set(re.findall(r'#include "\.\./(\w+)/', file.read_text()))
            assert included <= set(FOLDERS[:place]), file
            assert "parser" not in included or folder not in LIBRARY_FOLDERS, file


def test_the_zip_file_cmake_and_platformio_have_the_same_folders(tmp_path):
    assert_succeeds(make("library", f"BUILD={tmp_path}"))
    in_zip = [path.parent.name for path in tmp_path.glob("library/Pots/src/firmware/*/*.c")]
    in_cmake = re.search(r"foreach\(folder (.*)\)", (ROOT / "library/CMakeLists.txt").read_text())
    filters = json.loads((ROOT / "library.json").read_text())["build"]["srcFilter"]
    in_platformio = re.findall(r"firmware/(\w+)/", " ".join(filters))
    assert set(in_zip) == set(in_cmake[1].split()) == set(in_platformio) == set(LIBRARY_FOLDERS)
