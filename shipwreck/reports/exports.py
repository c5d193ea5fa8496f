"""A seat's view, written to a file in the format that the file's name asks for."""

from importlib import import_module
from pathlib import Path
from typing import Any

from shipwreck.files.spreadsheet import sheet_bytes
from shipwreck.files.writing import write_whole
from shipwreck.reports.account import Progress, chronicler
from shipwreck.reports.pictures import view_png
from shipwreck.rules.errors import BadFile

SUFFIXES = (".html", ".pdf", ".gif", ".csv", ".png")
PAPERS = ("a4", "letter")


def export(game: str, view: Any, path: Path, paper: str = "a4", progress: Progress = lambda _: None) -> None:
    """The file has either its old content or all of the new."""
    write_whole(path, _render(game, view, path, paper, progress))
    progress(1)


def _render(game: str, view: Any, path: Path, paper: str, progress: Progress) -> bytes:
    match path.suffix.casefold():
        case ".pdf":
            data: bytes = import_module("shipwreck.reports.paper").pdf(game, view, paper, progress)
            return data
        case ".csv":
            log = chronicler(game).log(view)
            return sheet_bytes([log.columns, *log.rows])
        case ".png":
            return view_png(game, view)
    raise BadFile(f"{path}: the name must end in one of {', '.join(SUFFIXES)}, which chooses the format.")
