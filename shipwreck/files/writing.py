"""Writing a file so that it is never left half written."""

import contextlib
import os
import stat
import sys
import time
from itertools import count
from pathlib import Path

from shipwreck.rules.errors import BadFile

_WAITS = (0.01, 0.03, 0.1, 0.3, 0.6)


class WriteFailed(BadFile):
    def __init__(self, path: Path, error: OSError) -> None:
        advice = "Check that the folder exists, has room, and may be written to."
        # Windows refuses to replace a file that is open, in the words that it has for a forbidden folder.
        if isinstance(error, PermissionError) and os.path.isfile(path):  # noqa: PTH113
            advice = "If it is open in a program such as Excel, close it. If not, check the permissions."
        super().__init__(f"{path}: could not be written ({error.strerror or error}). {advice}")


def write_atomically(
    path: Path, data: bytes, temporary: Path | None = None, like: Path | None = None
) -> None:
    """Writes the file so that it has its old content or all of the new, whenever the program stops.

    A caller that holds a lock can always name the same `temporary`, which clears away any that a kill left.
    The file keeps its permissions, or takes those of `like`. Raises `WriteFailed`.
    """
    temporary = temporary or path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with temporary.open("wb") as file:
            with contextlib.suppress(OSError):
                temporary.chmod(stat.S_IMODE((like or path).stat().st_mode) | stat.S_IWUSR)
            file.write(data)
            file.flush()
            _sync(file.fileno())
        _replace(temporary, path)
    except OSError as error:
        with contextlib.suppress(OSError):
            temporary.unlink()
        raise WriteFailed(path, error) from None
    except UnicodeEncodeError:
        raise WriteFailed(path, OSError("this system cannot spell its name")) from None
    # This makes the rename itself last. Windows cannot open a folder, and has no need to.
    with contextlib.suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            _sync(folder)
        finally:
            os.close(folder)


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":
        import fcntl

        # There, fsync leaves the data in the drive's cache. Network and FAT drives refuse to do more.
        with contextlib.suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def _replace(temporary: Path, path: Path) -> None:
    """Renames, with retries: Windows refuses while a virus scanner or the like has either file open."""
    for seconds in _WAITS:
        with contextlib.suppress(PermissionError):
            temporary.replace(path)
            return
        time.sleep(seconds)
    temporary.replace(path)


def backup_of(path: Path) -> Path:
    return path.with_name(f"{path.name}.bak")


def free_name(path: Path) -> Path:
    """Returns the path, numbered if a file is there already, or the backup of one that was deleted."""
    names = (path.with_stem(f"{path.stem}-{number}") if number > 1 else path for number in count(1))
    return next(name for name in names if not any(map(os.path.lexists, (name, backup_of(name)))))
