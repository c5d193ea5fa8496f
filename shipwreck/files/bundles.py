"""A scenario, with its map and the map's images, as one file to pass on. It is a zip archive."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from shipwreck.files.reading import MEGABYTE, read_bytes
from shipwreck.files.writing import write_atomically
from shipwreck.rules.errors import BadFile

SUFFIX = ".shipwreck"
SCENARIO = "scenario.toml"
_LARGEST = 200 * MEGABYTE
_MOST_FILES = 2000


def is_bundle(path: Path) -> bool:
    return path.suffix.casefold() == SUFFIX


def write_bundle(path: Path, folder: Path) -> None:
    """Packs the folder, which holds `SCENARIO` and what that needs."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for file in sorted(file for file in folder.rglob("*") if file.is_file()):
            archive.write(file, file.relative_to(folder))
    write_atomically(path, data.getvalue())


@contextmanager
def unpacked(path: Path) -> Iterator[Path]:
    """Yields the scenario's own file, which for a bundle is a temporary one. Errors name the bundle."""
    if not is_bundle(path):
        yield path
        return
    with TemporaryDirectory() as name:
        folder = Path(name).resolve()
        _extract(path, folder)
        scenario = (folder / SCENARIO).replace(folder / f"{path.stem}.toml")
        try:
            yield scenario
        except BadFile as error:
            raise BadFile(renamed(str(error), scenario, path)) from None


def renamed(message: str, scenario: Path, bundle: Path) -> str:
    """The message with the bundle's name in place of the temporary one."""
    if scenario == bundle:
        return message
    return message.replace(str(scenario), str(bundle)).replace(str(scenario.parent), str(bundle))


def _extract(path: Path, folder: Path) -> None:
    data = io.BytesIO(read_bytes(path, _LARGEST))
    try:
        with zipfile.ZipFile(data) as archive:
            files = archive.infolist()
            if len(files) > _MOST_FILES or sum(file.file_size for file in files) > _LARGEST:
                raise BadFile(
                    f"{path}: it holds more than {_MOST_FILES:,} files or {_LARGEST // MEGABYTE} MB."
                )
            archive.getinfo(SCENARIO)
            archive.extractall(folder)
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, RuntimeError, ValueError, OSError):
        raise BadFile(
            f"{path}: this is not a shared scenario, or it is cut off or damaged. Ask for it again."
        ) from None
