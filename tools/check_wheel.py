"""Installs the wheel and a git URL, each in a clean environment outside the checkout, and plays."""

import os
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from bootstrap import ROOT, program

PIP = (sys.executable, "-m", "pip", "--disable-pip-version-check")


def run(folder: Path, *command: str | Path) -> str:
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    environment["SHIPWRECK_HOME"] = str(folder / "home")
    done = subprocess.run(
        command, cwd=folder, env=environment, capture_output=True, encoding="utf-8", errors="replace"
    )
    if done.returncode:
        sys.exit(f"Failed: {' '.join(map(str, command))}\n{done.stdout}{done.stderr}")
    return done.stdout


def left_out(wheel: Path) -> list[str]:
    shipped = (path for name in ("assets", "maps") for path in (ROOT / name).rglob("[!.]*") if path.is_file())
    with zipfile.ZipFile(wheel) as archive:
        packed = set(archive.namelist())
    return sorted({f"shipwreck/{path.relative_to(ROOT).as_posix()}" for path in shipped} - packed)


def wheel_in(folder: Path) -> str:
    run(folder, *PIP, "wheel", "--no-deps", "--wheel-dir", folder, ROOT)
    (wheel,) = folder.glob("*.whl")
    if missing := left_out(wheel):
        sys.exit(f"{wheel.name} leaves out: {', '.join(missing)}")
    return str(wheel)


def git_url_in(folder: Path) -> str:
    """Makes a repository of the files as they stand, uncommitted ones too, and returns its URL."""
    repository = folder / "repository"
    run(folder, "git", "init", "--bare", repository)
    git = (
        "git",
        f"--git-dir={repository}",
        f"--work-tree={ROOT}",
        "-c",
        "user.name=check",
        "-c",
        "user.email=",
    )
    run(folder, *git, "add", "--all")
    run(folder, *git, "commit", "--no-gpg-sign", "--no-verify", "--message", "Check")
    return f"git+{repository.as_uri()}"


def check(source: Callable[[Path], str]) -> str:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        venv, target = folder / "venv", source(folder)
        python = program("python", venv)
        run(folder, sys.executable, "-m", "venv", "--without-pip", venv)
        run(folder, *PIP, "--python", python, "install", "--no-compile", target)
        if "norwegian-sea" not in run(folder, program("shipwreck", venv), "list"):
            sys.exit(f"The shipwreck command from {target} does not list its scenarios.")
        games = run(folder, python, "-I", ROOT / "tools" / "play_installed.py").splitlines()[-1]
    return f"{target} installs, and plays: {games}."


if __name__ == "__main__":
    with ThreadPoolExecutor() as pool:
        print(*pool.map(check, (wheel_in, git_url_in)), sep="\n")
