"""A seat's view, written to a file in the format that the file's name asks for."""

from pathlib import Path
from typing import Any

from shipwreck.files.home import PAPERS
from shipwreck.files.spreadsheet import sheet_bytes
from shipwreck.files.writing import write_atomically
from shipwreck.reports.account import Progress, exporter_of
from shipwreck.reports.pictures import view_png
from shipwreck.reports.webpage import webpage
from shipwreck.rules.errors import BadFile

FORMATS = {
    ".html": "A report with charts, as one web page.",
    ".pdf": "Pages to print.",
    ".gif": "The moves on the chart, as an animation.",
    ".csv": "The whole log, for a spreadsheet.",
    ".png": "The chart as it stands.",
}


def format_of(path: Path) -> str:
    if (suffix := path.suffix.casefold()) not in FORMATS:
        raise BadFile(f"{path}: the name must end in one of {', '.join(FORMATS)}, which chooses the format.")
    return suffix


def kind_of(game: str, view: Any, path: Path) -> tuple[str, tuple[str, ...]]:
    """The ending and, for a CSV, the columns by which an earlier export to `path` is known."""
    ending = format_of(path)
    return ending, exporter_of(game).log(view).columns if ending == ".csv" else ()


def export(
    game: str, view: Any, path: Path, paper: str = PAPERS[0], progress: Progress = lambda _: None
) -> None:
    """Write the view to `path`, in the format of its suffix. A failure leaves any old file as it was."""
    content = _render(game, view, format_of(path), paper, progress)
    # The last chance to cancel, and for some formats the only one.
    progress(1)
    write_atomically(path, content)


def _render(game: str, view: Any, suffix: str, paper: str, progress: Progress) -> bytes:
    """fpdf2 and Pillow are slow to import, so each waits until it is needed."""
    match suffix:
        case ".html":
            return webpage(exporter_of(game).account(view), progress)
        case ".pdf":
            from shipwreck.reports.pdf import pdf

            return pdf(game, view, paper, progress)
        case ".gif":
            from shipwreck.reports.gif import gif

            return gif(exporter_of(game).gif_frames(view), progress)
        case ".csv":
            log = exporter_of(game).log(view)
            return sheet_bytes([log.columns, *log.rows])
    return view_png(game, view)
