"""The patrol's house numbers, and a scenario's changes to them."""

from functools import cache
from typing import Any

from attrs import evolve

from shipwreck.files.overrides import (
    Limits,
    check_known,
    check_length,
    check_rising,
    check_rows,
    overridden,
    shipped_house,
)
from shipwreck.files.toml_schema import Reader
from shipwreck.rules.patrol.house import House, Task
from shipwreck.rules.patrol.tactics.numbers import Tactics
from shipwreck.rules.patrol.tactics.terms import Alert

_SPEEDS = 4
_LIMITS: Limits = {
    **dict.fromkeys(("flies_on", "flies_on_alert", "hint_on", "explode_early", "explode_late"), (1, 6)),
    **dict.fromkeys(("missions", "hit_on", "hint_hexes"), (0, 6)),
    **dict.fromkeys(("forces_a_traffic", "radar_hexes"), (0, 3)),
    **dict.fromkeys(("for_speed", "surfaced_by_day", "drill", "ease"), (-6, 6)),
    **dict.fromkeys(("surfaced_knots", "submerged_knots", "knots"), (1, 40)),
    **dict.fromkeys(("charge_an_hour", "battery_an_hour", "torpedo_share", "inches", "torpedoes"), (1, 100)),
    **dict.fromkeys(("charging_fuel_a_day", "attack_battery", "reserve", "tanks", "credit"), (0, 100)),
    **dict.fromkeys(("alert_hours", "hint_hours", "score", "points"), (0, 200)),
    **dict.fromkeys(("days", "damaged_days", "watches", "fuel_a_day"), (1, 200)),
    **dict.fromkeys(("tons", "tons_a_point"), (1, 100_000)),
    **dict.fromkeys(("upto", "hits"), (1, 12)),
    **dict.fromkeys(("chase", "approach", "evasion", "harbour", "sighting"), (-6, 6)),
    **dict.fromkeys(("keeps_on", "throat_hit_on", "mine_upto", "net_upto", "patrol_upto"), (1, 5)),
    **dict.fromkeys(("gun", "stern_tubes", "sign_on", "diverts_on"), (0, 6)),
    **dict.fromkeys(("silent_battery", "deep_battery", "report_shares", "levels"), (0, 100)),
    **dict.fromkeys(("alertness", "outrun_knots", "actions"), (0, 20)),
    **dict.fromkeys(("most_tons", "small_tons"), (0, 100_000)),
    **dict.fromkeys(("clear_upto", "rain_upto"), (2, 12)),
    "ahead_watches": (1, 8),
    "watch_hours": (3, 3),
    "dawn": (3, 9),
    "dusk": (15, 21),
    "miles_a_hex": (50, 500),
}


@cache
def house_numbers() -> House:
    return shipped_house("patrol", House)


def _check_tactics(reader: Reader, tactics: Tactics) -> None:
    harbour, weather, alertness = tactics.harbour, tactics.weather, tactics.alertness
    check_length(reader, "house.tactics.alertness.levels", alertness.levels, len(Alert) - 1)
    check_rising(reader, "house.tactics.alertness.levels", alertness.levels)
    check_length(reader, "house.tactics.alertness.report_shares", alertness.report_shares)
    if not harbour.mine_upto < harbour.net_upto < harbour.patrol_upto:
        reader.complain("house.tactics.harbour", "'mine_upto', 'net_upto' and 'patrol_upto' should rise.")
    if weather.clear_upto > weather.rain_upto:
        reader.complain("house.tactics.weather", "'clear_upto' should not be above 'rain_upto'.")


def read_house(reader: Reader, changes: dict[str, Any]) -> House:
    house = overridden(reader, house_numbers(), changes, "house", _LIMITS)
    check_length(reader, "house.enemy.hint_hours", house.enemy.hint_hours, 6)
    check_length(reader, "house.torpedoes.for_speed", house.torpedoes.for_speed, _SPEEDS)
    check_rows(reader, "house.torpedoes.ranges", [row.upto for row in house.torpedoes.ranges], 1, 6)
    check_rows(reader, "house.forces", [force.upto for force in house.forces], 2, 12)
    _check_tactics(reader, house.tactics)
    for n, boat in enumerate(house.boats, 1):
        for name in ("surfaced_knots", "submerged_knots", "fuel_a_day", "battery_an_hour"):
            check_length(reader, f"house.boats[{n}].{name}", getattr(boat, name), _SPEEDS)
    for n, force in enumerate(house.forces, 1):
        check_length(reader, place := f"house.forces[{n}].makeups", force.makeups)
        for makeup in force.makeups:
            check_known(reader, place, makeup, [ship.id for ship in house.ships])
    if all(each.task is not Task.LIFEGUARD for each in house.tasks):
        house = evolve(house, tasks=(*house.tasks, house_numbers().task(Task.LIFEGUARD)))
    if sorted(each.task for each in house.tasks) != sorted(Task):
        reader.complain("house.tasks", f"needs one entry for each of {', '.join(Task)}.")
    return house
