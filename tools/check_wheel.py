"""Builds the wheel, installs it in a clean environment, and plays from a folder far from the checkout."""

import os
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from bootstrap import ROOT, program

# Each command, and something that it must print.
COMMANDS = {
    "list": "norwegian-sea",
    "new norwegian-sea game.json": "Started",
    "show game.json --as blue": "Yorktown",
    "map norwegian-sea": "Kola",
}


def run(folder: Path, *command: str | Path) -> str:
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    environment["SHIPWRECK_HOME"] = str(folder / "home")
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"Failed: {' '.join(map(str, command))}\n{done.stdout}{done.stderr}")
    return done.stdout


def left_out(wheel: Path) -> list[str]:
    shipped = (path for name in ("assets", "maps") for path in (ROOT / name).rglob("[!.]*") if path.is_file())
    with zipfile.ZipFile(wheel) as archive:
        packed = set(archive.namelist())
    return sorted({f"shipwreck/{path.relative_to(ROOT).as_posix()}" for path in shipped} - packed)


def check(folder: Path) -> None:
    venv = folder / "venv"
    run(folder, sys.executable, "-m", "venv", venv)
    pip = (program("python", venv), "-m", "pip")
    run(folder, *pip, "wheel", "--no-deps", "--wheel-dir", folder, ROOT)
    (wheel,) = folder.glob("*.whl")
    if missing := left_out(wheel):
        sys.exit(f"{wheel.name} leaves out: {', '.join(missing)}")
    run(folder, *pip, "install", "--no-compile", wheel)
    for command, expected in COMMANDS.items():
        if expected not in (output := run(folder, program("shipwreck", venv), *command.split())):
            sys.exit(f"'shipwreck {command}' did not print '{expected}':\n{output}")
    print(f"{wheel.name} installs and runs by itself.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        check(Path(scratch))
