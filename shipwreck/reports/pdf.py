"""A seat's view as a PDF: the game's pages to play on, if it has any, and otherwise its account."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from PIL import ImageOps

from shipwreck.reports.account import Account, Figure, Progress, ReportSection, exporter_of
from shipwreck.reports.games import reporter
from shipwreck.reports.pictures import pillow_image
from shipwreck.reports.printing.pages import BODY, MARGIN, NOTE, SMALL, STRONG, Pages

_FIGURE_PIXELS, _FIGURE_HEIGHT = 1400, 150


def pdf(game: str, view: Any, paper: str, progress: Progress = lambda _: None) -> bytes:
    exporter, (name, _) = exporter_of(game), reporter(game).headline(view)
    pages = Pages(paper, name)
    parts = list(
        exporter.printed_pages(pages, view)
        if exporter.printed_pages
        else _report(pages, exporter.account(view))
    )
    for done, part in enumerate(parts, 1):
        part()
        # The last share is for writing the file.
        progress(done / (len(parts) + 1))
    return bytes(pages.pdf.output())


def _report(pages: Pages, account: Account) -> Iterator[Callable[[], None]]:
    yield partial(_opening, pages, account)
    yield from (partial(_section, pages, section) for section in account.sections)


def _opening(pages: Pages, account: Account) -> None:
    pages.begin(account.title)
    pages.paragraph(account.subtitle, STRONG)
    pages.paragraph(account.summary)


def _section(pages: Pages, section: ReportSection) -> None:
    if section.chart:
        _figure(pages, section.heading, section.chart)
    else:
        pages.heading(section.heading)
    for sentence in section.sentences:
        pages.paragraph(sentence, BODY)
    if table := section.table:
        pages.table(table.columns, ([str(cell) for cell in row] for row in table.rows), style=SMALL)


def _figure(pages: Pages, heading: str, figure: Figure) -> None:
    picture = pillow_image(figure.draw(_FIGURE_PIXELS))
    # The window's land and sea are much the same grey, so their tones are pulled apart.
    picture = ImageOps.autocontrast(picture, cutoff=(0.2, 4), preserve_tone=True)
    scale = min(pages.width / picture.width, _FIGURE_HEIGHT / picture.height)
    width, height = picture.width * scale, picture.height * scale
    pages.heading(heading, keep=height + 6)
    pages.pdf.set_image_filter("DCTDecode")
    pages.pdf.image(picture, MARGIN + (pages.width - width) / 2, pages.y, width, height)
    pages.y += height + 1
    pages.paragraph(figure.caption, NOTE)
