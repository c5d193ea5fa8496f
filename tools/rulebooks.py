"""Writes each game's dice tables into its rulebook, for those who read it outside the window."""

import re
from pathlib import Path
from typing import Any

from shipwreck.files.reading import read_text
from shipwreck.files.shipped import ASSETS
from shipwreck.reports.words import table_heading
from shipwreck.rules.catalogue import GAMES
from shipwreck.rules.dice import Mark, Table
from shipwreck.ui.game.catalogue import screens

_TABLE = re.compile(r"(<!-- table: ([\w-]+) -->\n)(?:\|.*\n)*")


def path_of(game: str) -> Path:
    return ASSETS / "rulebook" / f"{game}.md"


def markdown(table: Table[Any]) -> str:
    mark = f"[{table.mark}] " * (table.mark is not Mark.PUBLISHED)
    rows = "".join(f"| {table.span(band)} | {band.label} |\n" for band in table.bands)
    return f"| {mark}{table_heading(table)} | Result |\n|---|---|\n{rows}"


def with_tables(game: str) -> str:
    tables = screens(game).tables()
    return _TABLE.sub(lambda found: found[1] + markdown(tables[found[2]]), read_text(path_of(game)))


if __name__ == "__main__":
    for name in GAMES:
        path_of(name).write_bytes(with_tables(name).encode())
