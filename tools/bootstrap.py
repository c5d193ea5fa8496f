"""Sets up `.venv` for the other scripts here, on a machine that has only Python.

Python 3.6 must get as far as being told that it is too old, so this file uses no newer syntax.
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
OLDEST = (3, 11)

_NO_VENV = (
    "Python could not make an environment with pip in {folder}.\n"
    "On Debian or Ubuntu, run 'sudo apt install python3-venv'. Elsewhere, install Python from "
    "https://www.python.org/downloads/ with pip included. Check too that the folder may be written to."
)
_NO_INSTALL = (
    "Shipwreck could not be installed; pip's reason is above.\n"
    "Check the internet connection and free disk space, then run this again. "
    "If it still fails, delete {folder} to start afresh."
)


def program(name: str, venv: Path = VENV) -> Path:
    return venv / "Scripts" / f"{name}.exe" if os.name == "nt" else venv / "bin" / name


def prepare(*, dev: bool) -> Path:
    """The environment's Python, with the project installed, and with `dev` its test tools too."""
    if sys.version_info < OLDEST:
        sys.exit(
            f"Shipwreck needs Python {OLDEST[0]}.{OLDEST[1]} or newer, and this is {sys.version.split()[0]}. "
            "Install one from https://www.python.org/downloads/ and run this again with it."
        )
    python, stamp = program("python"), VENV / "installed.txt"
    wanted = f"{_fingerprint()} {'dev' if dev else ''}"
    try:
        # The stamp of an install with the test tools starts with that of one without.
        if not (python.exists() and stamp.exists() and stamp.read_text("ascii").startswith(wanted)):
            print(f"Setting up Shipwreck in {VENV}. This takes a minute, once.", file=sys.stderr)
            # The stamp is written last, so an install that is cut short is done again.
            stamp.unlink(missing_ok=True)
            _make_venv(python)
            _install(python, ".[dev]" if dev else ".")
            _make_path_relative()
            stamp.write_text(wanted, "ascii")
    except OSError as error:
        sys.exit(f"Could not set up {VENV}: {error}. Move the project to a folder that you may write to.")
    except KeyboardInterrupt:
        sys.exit("Set-up was interrupted. Run this again to finish it.")
    return python


def hand_over(python: Path, *arguments: str) -> NoReturn:
    """Carry on as that Python, with its exit status."""
    # -P keeps files in the player's folder from being imported in place of ours.
    command = [str(python), "-P", *arguments]
    # iCloud marks the install's .pth file as hidden, and Python then skips it.
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [str(ROOT), os.environ.get("PYTHONPATH")]))
    if os.name != "nt":
        os.execv(python, command)
    # On Windows, exec would return to the prompt at once.
    try:
        sys.exit(subprocess.call(command))
    except KeyboardInterrupt:
        sys.exit(130)


def _fingerprint() -> str:
    """A hash of `pyproject.toml` and the project's path. When it changes, the install is stale."""
    return hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)).hexdigest()


def _make_venv(python: Path) -> None:
    usable = _works(python, "-c", f"import sys; sys.exit(sys.version_info < {OLDEST})")
    if usable and _works(python, "-m", "pip", "--version"):
        return
    afresh = [] if usable else ["--clear"]
    if not _run(sys.executable, "-m", "venv", *afresh, str(VENV)):
        sys.exit(_NO_VENV.format(folder=VENV))


def _install(python: Path, target: str) -> None:
    if not _run(str(python), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-e", target):
        sys.exit(_NO_INSTALL.format(folder=VENV))


def _make_path_relative() -> None:
    """pip writes the project's path in UTF-8, and Python may read it otherwise. A relative one is ASCII."""
    for file in VENV.glob("[Ll]ib/**/*shipwreck.pth"):
        file.write_text(os.path.relpath(ROOT, file.parent) + "\n", "ascii")


def _works(python: Path, *arguments: str) -> bool:
    try:
        return subprocess.run([str(python), *arguments], capture_output=True).returncode == 0
    except OSError:
        return False


def _run(*command: str) -> bool:
    """Runs a set-up command, with its output on stderr and no input. Returns whether it succeeded."""
    return subprocess.call(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr) == 0
