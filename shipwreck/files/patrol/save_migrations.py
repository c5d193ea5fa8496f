"""The patrol's part of each migration. Values here are literal, and never read from rules or data files."""

from shipwreck.files.saves.json_paths import Json, add


def to_format_2(save: Json) -> None:
    """Gives a format-1 patrol whatever format 2 adds, with values under which it plays as it did."""
    _add_story(save)


def _add_story(save: Json) -> None:
    add(save, "state", orders=None, truth=[])
    add(save, "state.scenario", story=None, captain="", drawn_orders=False)
    add(save, "state.patrol.sortie", "state.record[]", crew=None, episodes=[], review=None)
    ships = (
        "state.scenario.house.ships[]",
        "state.patrol.forces[].ships[].type",
        "state.patrol.sortie.kills[].ship",
        "state.record[].kills[].ship",
        "events.fired.target",
        "events.force-sighted.sighting.ships[].type",
    )
    add(save, *ships, called="")
    add(save, "state.scenario.options", attack="chart")
