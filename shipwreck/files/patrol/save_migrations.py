"""The patrol's part of each migration. Values here are literal, and never read from rules or data files."""

from shipwreck.files.saves.json_paths import Json, add

_TACTICS = {
    "chase": {
        "keeps_on": 4,
        "with_radar": -1,
        "in_thick_weather": 1,
        "after_cripple": -2,
        "ahead_watches": 3,
        "shadowed": -2,
        "ahead": -3,
    },
    "approach": {
        "close_detection": -1,
        "close_range": -3,
        "long_detection": 1,
        "long_range": 2,
        "surface_range": -1,
        "clear_night": -1,
        "awake": -1,
        "stopped_target": -3,
        "stern_tubes": 2,
        "stern_aim": -1,
    },
    "evasion": {
        "silent_battery": 15,
        "deep_battery": 30,
        "cannot_stay_down": 1,
        "caught_on_surface": 1,
        "deep": -1,
        "outrun_knots": 8,
        "outrun": -1,
        "overtaken": 1,
        "thick_weather": -1,
        "throat_hit_on": 2,
        "throat_missed": 1,
    },
    "gun": {
        "actions": 3,
        "most_tons": 5500,
        "small_tons": 2500,
        "sinks_on": 3,
        "sinks_small_on": 5,
        "hidden_gun_on": 1,
        "hurts_on": 2,
        "aircraft_on": 1,
    },
    "alertness": {
        "radio": 1,
        "seen": 1,
        "sinking": 2,
        "fades": 1,
        "levels": [2, 4, 7],
        "sign_on": 5,
        "diverts_on": 4,
        "finds_on_station": 2,
        "finds_under_way": 1,
        "report_shares": [100, 100, 50, 50, 25, 0],
    },
    "harbour": {"mine_upto": 1, "net_upto": 2, "patrol_upto": 3, "richer": 3},
    "weather": {"clear_upto": 8, "rain_upto": 10, "sighting": 1},
}


def to_format_2(save: Json) -> None:
    """Gives a format-1 patrol whatever format 2 adds, with values under which it plays as it did."""
    _add_story(save)
    _add_captains_game(save)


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


def _add_captains_game(save: Json) -> None:
    """An old game goes on with the chart alone, which reads none of the `tactics`."""
    add(save, "state.scenario.options", attack="chart")
    add(save, "state.scenario.house", tactics=_TACTICS)
    add(save, "state.patrol", alertness=[], stalk=None, off_harbour=None, anchorages=[], raided=[])
    add(save, "state.patrol.forces[]", reinforced=False, lane=[])
    sorties = ("state.patrol.sortie", "state.record[]")
    add(save, *sorties, weather="clear", sign="quiet", reported_from=[], air_report_due=False)
    add(save, *sorties, deep_dives=0, gun_actions=0)
