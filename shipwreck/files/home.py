"""Where the player's saves and settings live. `SHIPWRECK_HOME` puts them in a folder of their choosing."""

import os
import re
import sys
from contextlib import suppress
from datetime import datetime
from pathlib import Path

import platformdirs

from shipwreck.files.writing import WriteFailed, free_name

PAPERS = ("a4", "letter")
_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9¹²³]")
"""Windows keeps these names for itself, whatever their suffix, and a file may be sent there."""


def home() -> Path:
    return Path(os.environ.get("SHIPWRECK_HOME") or platformdirs.user_data_path("shipwreck", appauthor=False))


def ensure_folder(folder: Path) -> Path:
    """Creates the folder if it is missing, and returns it. Raises `WriteFailed`."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise WriteFailed(folder, error) from None
    return folder


def typed_path(text: str) -> Path:
    """A path as it is typed or pasted. Windows' "Copy as path" puts quotation marks round it."""
    # Unlike Path's, this leaves alone a '~name' that is nobody's home.
    return Path(os.path.expanduser(text.strip().strip('"')))  # noqa: PTH111


def saves_folder() -> Path:
    return home() / "saves"


def _new_path(folder: Path, title: str, suffix: str) -> Path:
    encoding = sys.getfilesystemencoding()
    words = re.findall(r"\w+", title.casefold().encode(encoding, "ignore").decode(encoding))
    stem = "-".join(words)[:40] or "game"
    stem += "-game" * bool(_DEVICES.fullmatch(stem))
    with suppress(WriteFailed):  # The first write will say so.
        ensure_folder(folder)
    return free_name(folder / f"{stem}{suffix}")


def new_save_path(title: str) -> Path:
    return _new_path(saves_folder(), title, ".json")


def scenarios_folder() -> Path:
    return home().absolute() / "scenarios"


def new_scenario_path(title: str) -> Path:
    return _new_path(scenarios_folder(), title, ".toml")


def exports_folder() -> Path:
    return home() / "exports" if os.environ.get("SHIPWRECK_HOME") else platformdirs.user_documents_path()


def new_export_path(title: str, suffix: str) -> Path:
    return _new_path(exports_folder().absolute(), title, suffix)


def saved_games() -> list[Path]:
    """The saves in the player's folder, newest first."""
    dated = []
    with suppress(OSError):
        for path in saves_folder().glob("*.json"):
            with suppress(OSError):
                dated.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(dated, reverse=True)]


def when_saved(path: Path) -> str:
    """The file's date and time as text, or '' if it has gone or its date is out of range."""
    try:
        return datetime.fromtimestamp(path.stat().st_mtime).strftime("%d %b %Y, %H:%M")
    except (OSError, OverflowError, ValueError):
        return ""
