"""Reports of unexpected errors. They hold tracebacks, and no message or value, which may be secret."""

import platform
import sys
import traceback
from datetime import datetime
from pathlib import Path

from shipwreck import __version__
from shipwreck.files.home import home
from shipwreck.files.writing import WriteFailed, free_name, write_atomically


def _trace(error: BaseException) -> str:
    cause = error.__cause__ or error.__context__
    before = f"{_trace(cause)}\nwhich led to\n\n" if cause else ""
    return f"{before}{''.join(traceback.format_tb(error.__traceback__))}{type(error).__name__}\n"


def report_crash(error: BaseException) -> str:
    """Writes a report in the player's folder, and returns a sentence that says where it is."""
    text = f"Shipwreck {__version__}, Python {sys.version}, {platform.platform()}\n\n{_trace(error)}"
    try:
        path = _write(text)
    except (OSError, WriteFailed):
        return f"No report of it could be written in {home()}."
    return f"A report for the makers is in {path}. It holds nothing of the game."


def _write(text: str) -> Path:
    folder = home().absolute() / "reports"
    folder.mkdir(parents=True, exist_ok=True)
    path = free_name(folder / f"error-{datetime.now():%Y-%m-%d-%H%M%S}.txt")
    write_atomically(path, text.encode(errors="backslashreplace"))
    return path
