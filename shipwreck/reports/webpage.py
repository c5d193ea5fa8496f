"""An account as one page of HTML, which runs nothing and fetches nothing."""

from base64 import b64encode
from collections.abc import Iterator, Sequence
from html import escape
from io import BytesIO
from string import Template

from shipwreck.art import theme
from shipwreck.reports.account import (
    Account,
    Figure,
    Progress,
    ReportSection,
    ReportTable,
    TableCell,
    with_progress,
)
from shipwreck.reports.pictures import pillow_image

_PIXELS = 1100
_COLOURS = ("TABLE", "TEXT", "MUTED", "BRASS", "BRASS_DARK", "IVORY", "CARD_EDGE", "INK", "FADED_INK")
_STYLE = Template("""
body { margin: 0; background: $IVORY; color: $INK; overflow-wrap: anywhere;
  font: 1.125rem/1.6 "Source Serif Pro", Charter, Georgia, serif; }
header, main, footer { padding: 0 max(1.25rem, 50% - 24rem); }
header { background: $TABLE; color: $TEXT; padding-block: 3.5rem 2rem; border-bottom: 5px solid $BRASS; }
header small, th, td, figcaption, footer { font-family: "Source Sans Pro", system-ui, sans-serif; }
header small, th { font-size: .8rem; font-weight: 600; letter-spacing: .08em; text-transform: uppercase; }
header small { color: $BRASS; }
header p { font-size: 1.25rem; color: $MUTED; }
h1 { margin: .3rem 0 1rem; font-size: clamp(2rem, 6vw, 3.2rem); line-height: 1.1; }
h2 { margin: 3rem 0 1rem; padding-bottom: .3rem; font-size: 1.5rem; line-height: 1.25;
  border-bottom: 1px solid $CARD_EDGE; break-after: avoid; }
figure { margin: 1.5rem 0; text-align: center; break-inside: avoid; }
img { width: auto; height: auto; max-width: 100%; max-height: 38rem; border: 1px solid $CARD_EDGE; }
figcaption, footer { color: $FADED_INK; font-size: .9rem; }
table { width: 100%; margin: 1.5rem 0; border-collapse: collapse; font-size: .95rem; line-height: 1.35; }
th, td { padding: .45rem .5rem; text-align: left; vertical-align: top; border-bottom: 1px solid $CARD_EDGE; }
th { color: $BRASS_DARK; border-bottom: 2px solid; }
th, .short, .number { overflow-wrap: normal; }
.number { text-align: right; font-variant-numeric: tabular-nums; }
.table { overflow-x: auto; }
footer { padding-block: 3rem; text-align: center; }
@media print { body, header, header p { background: none; color: black; } }
""").substitute({name: f"rgb{getattr(theme, name)}" for name in _COLOURS})
_SHORT = 24
"""A cell of no more letters than this keeps its words whole, however a long neighbour squeezes it."""


def webpage(account: Account, progress: Progress) -> bytes:
    lines = (
        '<!DOCTYPE html>\n<html lang="en">\n<head>\n<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"{_tag('title', account.title)}\n<style>{_STYLE}</style>\n</head>\n<body>",
        f"<header>{_tag('small', account.subtitle)}{_tag('h1', account.title)}",
        f"{_tag('p', account.summary)}</header>\n<main>",
        *(line for section in with_progress(account.sections, progress) for line in _section(section)),
        "</main>\n<footer>Played with Shipwreck.</footer>\n</body>\n</html>\n",
    )
    return "\n".join(lines).encode(errors="replace")


def _tag(name: str, text: str, kind: str = "") -> str:
    attribute = f' class="{kind}"' if kind else ""
    return f"<{name}{attribute}>{escape(text)}</{name}>"


def _section(section: ReportSection) -> Iterator[str]:
    yield f"<section>{_tag('h2', section.heading)}"
    yield from (_tag("p", paragraph) for paragraph in section.sentences if paragraph)
    if section.chart:
        yield _figure(section.chart)
    if section.table and section.table.rows:
        yield from _table(section.table)
    yield "</section>"


def _figure(figure: Figure) -> str:
    image, data = pillow_image(figure.draw(_PIXELS)), BytesIO()
    image.save(data, "webp", quality=80, method=2)
    return (
        f'<figure><img alt="{escape(figure.caption)}" width="{image.width}" height="{image.height}" '
        f'src="data:image/webp;base64,{b64encode(data.getvalue()).decode()}">'
        f"{_tag('figcaption', figure.caption)}</figure>"
    )


def _table(table: ReportTable) -> Iterator[str]:
    kinds = ["number" * isinstance(cell, int) for cell in table.rows[0]]
    heads = "".join(_tag("th", column, kind) for column, kind in zip(table.columns, kinds, strict=True))
    yield f'<div class="table"><table><thead><tr>{heads}</tr></thead><tbody>'
    yield from map(_row, table.rows)
    yield "</tbody></table></div>"


def _row(cells: Sequence[TableCell]) -> str:
    def cell(value: TableCell) -> str:
        if isinstance(value, int):
            return _tag("td", f"{value:,}".replace("-", "−"), "number")
        return _tag("td", value, "short" * (len(value) <= _SHORT))

    return f"<tr>{''.join(map(cell, cells))}</tr>"
