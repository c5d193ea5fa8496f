"""Writing a file so that it is never left half written."""

import contextlib
import os
from itertools import count
from pathlib import Path

from shipwreck.rules.errors import BadFile


class WriteFailed(BadFile):
    def __init__(self, path: Path, error: OSError) -> None:
        super().__init__(
            f"{path}: could not be written ({error.strerror or error}). Check that the folder exists, "
            "has room, and may be written to."
        )


def write_whole(path: Path, data: bytes) -> None:
    """The file has either its old content or all of the new, whenever the program or the power stops."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        with contextlib.suppress(OSError):
            draft.unlink()
        raise WriteFailed(path, error) from None
    # This makes the rename itself last. Windows cannot open a folder, and has no need to.
    with contextlib.suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def free_name(path: Path) -> Path:
    """The path, numbered if a file is there already."""
    names = (path.with_stem(f"{path.stem}-{number}") if number > 1 else path for number in count(1))
    return next(name for name in names if not os.path.lexists(name))
