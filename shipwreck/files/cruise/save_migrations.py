"""The cruise's part of each migration. Values here are literal, and never read from rules or data files."""

from shipwreck.files.saves.json_paths import Json, add


def to_format_2(save: Json) -> None:
    """Gives a format-1 cruise whatever format 2 adds, with values under which it plays as it did."""
    add(save, "state", closing=None)
    add(save, "state.standing.haul", "events.stood.standing.haul", taken=[], seasoned_crews=0)
    add(save, "state.scenario", options={"worsening_scurvy": False})
    add(save, "state.scenario.house", names=[])
    add(save, "state.scenario.house.strangers", indiamen=[1])
    add(save, "state.scenario.house.score", seasoned_crew=0)
