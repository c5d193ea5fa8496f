"""A new game is its own packages and data, and one word in the catalogue."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
REGATTA = ROOT / "tests" / "data" / "fifth-game"


def test_a_game_is_added_by_new_files_and_one_word_in_the_catalogue(tmp_path):
    for folder in ("shipwreck", "assets", "maps", "tests/support"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    added = [path.relative_to(REGATTA) for path in REGATTA.rglob("*") if path.is_file()]
    assert not [path for path in added if (tmp_path / path).exists()]
    shutil.copytree(REGATTA, tmp_path, dirs_exist_ok=True)
    catalogue = tmp_path / "shipwreck" / "rules" / "catalogue.py"
    catalogue.write_bytes(catalogue.read_bytes().replace(b"GAMES = (", b'GAMES = ("regatta", '))

    ran = subprocess.run(
        [sys.executable, "try_it.py"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(tmp_path)},
        capture_output=True,
        encoding="utf-8",
        timeout=120,
    )
    assert ran.stdout == "The regatta plays.\n", ran.stderr
