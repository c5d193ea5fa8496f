"""The campaign's part of each migration. Values here are literal, and never read from rules or data files."""

from shipwreck.files.saves.json_paths import Json, add


def to_format_2(save: Json) -> None:
    """Gives a format-1 campaign whatever format 2 adds, with values under which it plays as it did."""
    add(save, "state", overflown=[], conceded="", veterans=[])
    add(save, "state.fleets[].groups[]", "state.overflown[].groups[]", destination=None)
    musters = ("deployed", "plotted", "mustered", "reformed")
    add(save, *(f"events.{name}.counters[]" for name in musters), profile=None)
    add(save, "state.setting.sides[]", player="")
