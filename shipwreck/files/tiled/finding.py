"""Finds maps, and the files that they link to, from paths as people write them."""

from contextlib import suppress
from pathlib import Path

from shipwreck.files.shipped import MAPS
from shipwreck.rules.errors import BadFile, suggest

MAP_SUFFIXES = (".tmx", ".tmj", ".json")


def find_map(name: str, beside: Path | None) -> Path:
    """A path from the folder `beside` (the working folder if None), or else a shipped map's name."""
    name, folder = name.strip(), beside or Path()
    shipped = {path.stem: path for path in sorted(MAPS.glob("*.tmx"))}
    if beside is None and Path(name).is_absolute():
        # What the user typed is theirs to choose, even on another computer.
        folder = Path(Path(name).anchor)
    elif _is_remote(name, folder):
        raise BadFile(f"{name}: a file may not name a map on the network. Copy the map into {folder}.")
    found = (
        find_file(name, folder)
        or find_file(f"{name}.tmx", folder)
        or find_file(f"{name}.tmj", folder)
        or shipped.get(name.casefold().removesuffix(".tmx"))
    )
    if found:
        return found
    written = Path(name.replace("\\", "/"))
    nearby = [
        (written.parent / path.name).as_posix()
        for path in _contents((folder / written).parent)
        if path.suffix.casefold() in (".tmx", ".tmj")
    ]
    raise BadFile(
        f"{folder / written}: there is no such map file, and no shipped map is called '{name}'. "
        + suggest(name, [*shipped, *nearby])
    )


def find_file(written: str, folder: Path) -> Path | None:
    """The file as Windows would find it: either slash will do, and so will any letter case."""
    if _is_remote(written, folder):
        return None
    wanted = Path(written.replace("\\", "/"))
    with suppress(OSError, ValueError):
        if (folder / wanted).is_file():
            return folder / wanted
        path = folder
        for part in wanted.parts:
            path = path / part if (path / part).exists() else _in_any_case(path, part)
        if path.is_file():
            return path
    return None


def _is_remote(written: str, folder: Path) -> bool:
    """Whether the path leads to another computer, which Windows would contact merely to see if it exists."""
    written = written.replace("\\", "/")
    same_share = bool(folder.drive) and Path(written).drive.casefold() == folder.drive.casefold()
    return written.startswith(("//", "/??/")) and not same_share


def _in_any_case(folder: Path, name: str) -> Path:
    return next(
        (path for path in _contents(folder) if path.name.casefold() == name.casefold()), folder / name
    )


def _contents(folder: Path) -> list[Path]:
    try:
        return sorted(folder.iterdir())
    except (OSError, ValueError):
        return []
