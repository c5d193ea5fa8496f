"""Writes the shipped numbers and dice tables into each rulebook, for those who read it as Markdown."""

import re
from pathlib import Path
from typing import Any

from attrs import evolve

from shipwreck.files.rulebook import rulebook_text
from shipwreck.files.scenarios import find_scenario, load_scenario, shipped_scenarios
from shipwreck.files.shipped import ASSETS
from shipwreck.reports.rulebook import with_numbers
from shipwreck.reports.words import table_heading
from shipwreck.rules.catalogue import GAMES, import_from_game
from shipwreck.rules.dice import Mark, Table
from shipwreck.ui.game.catalogue import screens

_TABLE = re.compile(r"(<!-- table: ([\w-]+) -->\n)(?:\|.*\n)*")


def path_of(game: str) -> Path:
    return ASSETS / "rulebook" / f"{game}.md"


def markdown(table: Table[Any]) -> str:
    mark = f"[{table.mark}] " * (table.mark is not Mark.PUBLISHED)
    rows = "".join(f"| {table.span(band)} | {band.label} |\n" for band in table.bands)
    return f"| {mark}{table_heading(table)} | Result |\n|---|---|\n{rows}"


def shipped_terms(game: str) -> Any:
    """The game's first scenario, or the public part of it, with no house number changed."""
    first = next(listing for listing in shipped_scenarios() if listing.game == game)
    scenario = load_scenario(find_scenario(first.id)).scenario
    terms: Any = getattr(scenario, "setting", scenario)
    return evolve(terms, house=import_from_game("files", game, "scenario", "house_numbers")())


def with_tables(game: str) -> str:
    text = with_numbers(rulebook_text(game), game, shipped_terms(game))
    tables = screens(game).tables()
    return _TABLE.sub(lambda found: found[1] + markdown(tables[found[2]]), text)


if __name__ == "__main__":
    for name in GAMES:
        path_of(name).write_bytes(with_tables(name).encode())
