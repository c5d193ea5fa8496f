"""A scenario's own house numbers and ship classes, kept within what the rules can play."""

from collections.abc import Mapping
from typing import Any

from attrs import evolve

from shipwreck.files.campaign.ships import house_numbers, house_with, ship_classes
from shipwreck.files.overrides import MOST_ROWS, Limits, check_rising, check_rows, overridden
from shipwreck.files.toml_schema import Reader, plain_key
from shipwreck.rules.campaign.battle.combat.numbers import Numbers
from shipwreck.rules.campaign.battle.combat.tables import HELICOPTER
from shipwreck.rules.campaign.battle.tabletop import MOST_MILES
from shipwreck.rules.campaign.forces import Mission
from shipwreck.rules.campaign.house import House
from shipwreck.rules.campaign.ships import SUBMERGED, Kind, ShipClass, System
from shipwreck.rules.errors import suggest

MOST_CLASSES = 500
_HOUSE_LIMITS: Limits = {
    "missions": (0, len(Mission)),
    **dict.fromkeys(("speeds", "unseen_speed", "levels"), (0, 3)),
    **dict.fromkeys(("miles", "bands", "submarine_reach"), (1, MOST_MILES)),
    **dict.fromkeys(("reach", "submarines_see"), (0, MOST_MILES)),
    **dict.fromkeys(("night", "radar", "sonar"), (-20, 20)),
    **dict.fromkeys(("outrun_on", "slip_away_turn", "defence", "hit_on"), (1, 10)),
    **dict.fromkeys(("under_way", "again"), (1, 9)),
    **dict.fromkeys(("weight", "shots"), (0, 20)),
    "needs": (2, 30),
    "upto": (1, 30),
    "heavy_share": (0, 100),
    "advice": (0, 1000),
}
_CLASS_LIMITS: Limits = {
    **dict.fromkeys(("size", "radar", "sonar", "quiet", "warhead"), (0, 3)),
    **dict.fromkeys(("salvo", "area_defence", "point_defence", "guns"), (0, 30)),
    **dict.fromkeys(("missile_range", "asw_range"), (0, MOST_MILES)),
    "helicopters": (0, 60),
    "ammunition": (0, 999),
}


def read_house(reader: Reader, changes: dict[str, Any], classes: Mapping[str, ShipClass]) -> House:
    if "mission_groups" in map(plain_key, changes):
        reader.complain("house.mission_groups", "cannot be changed. Change the ships' classes instead.")
    changes = {key: value for key, value in changes.items() if plain_key(key) != "mission_groups"}
    house = overridden(reader, evolve(house_numbers(), mission_groups=()), changes, "house", _HOUSE_LIMITS)
    for name in ("surface", "submarine"):
        totals = [row.upto for row in getattr(house.starting_range, name)]
        check_rows(reader, f"house.starting_range.{name}", totals, 1, 10)
    if house.crippled.again <= house.crippled.under_way:
        reader.complain("house.crippled.again", f"should be above 'under_way' ({house.crippled.under_way}).")
    _check_battle(reader, house.battle)
    return evolve(house, mission_groups=house_with(classes).mission_groups)


def _check_battle(reader: Reader, numbers: Numbers) -> None:
    bands, harm = numbers.range.bands, numbers.damage
    check_rising(reader, "house.battle.range.bands", bands)
    check_rising(reader, "house.battle.damage.rows", [row.upto for row in harm.rows])
    for name, by_band in (("radar", numbers.radar.by_band), ("sonar", numbers.sonar.by_band)):
        if len(by_band) != len(bands):
            problem = f"needs a number for each of the {len(bands)} range bands, and has {len(by_band)}."
            reader.complain(f"house.battle.{name}.by_band", problem)
    if not 2 <= len(harm.systems) <= MOST_ROWS:
        reader.complain("house.battle.damage.systems", f"needs from 2 to {MOST_ROWS} entries.")
    for n, name in enumerate(harm.systems, 1):
        if name not in (known := [*System, HELICOPTER]):
            problem = f"there is no system '{name}'. {suggest(name, known)}"
            reader.complain(f"house.battle.damage.systems[{n}]", problem)


def read_classes(reader: Reader, tables: Mapping[str, dict[str, Any]]) -> Mapping[str, ShipClass]:
    """The shipped classes and the scenario's. A class may be `like` a shipped one, or one above it."""
    classes = dict(ship_classes())
    if len(tables) > MOST_CLASSES:
        reader.complain("classes", f"the limit is {MOST_CLASSES} classes, not {len(tables)}.")
        reader.stop_if_wrong()
    ids, seen = {plain_key(id): id for id in classes}, set()
    for written, table in tables.items():
        id, place = ids.setdefault(plain_key(written), written), f"classes.{written}"
        if id in seen or not plain_key(id):
            reader.complain(place, "each class needs an id of its own.")
        seen.add(id)
        model = _model(reader, table, place, classes, is_new=id not in classes)
        usual = evolve(model, name=classes[id].name if id in classes else id) if model else classes.get(id)
        if usual is None:
            hint = suggest(id, classes)
            reader.complain(place, f"a new class needs 'like' or 'kind'. Or is it a listed one? {hint}")
            usual = classes[Kind.COMBATANT]
        ratings = {key: value for key, value in table.items() if plain_key(key) != "like"}
        changed = overridden(reader, usual, ratings, place, _CLASS_LIMITS)
        _check_class(reader, place, changed, classes.get(id))
        classes[id] = changed
    return classes


def _model(
    reader: Reader, table: dict[str, Any], place: str, classes: Mapping[str, ShipClass], is_new: bool
) -> ShipClass | None:
    """The class that is named by `like`, or else for a new class the plain one of the `kind`."""
    keys = {plain_key(key): value for key, value in table.items()}
    if "like" not in keys:
        return (
            classes[reader.read_leniently(Kind, keys["kind"], f"{place}.kind")]
            if is_new and "kind" in keys
            else None
        )
    like = reader.read_leniently(str, keys["like"], f"{place}.like")
    found = next((each for id, each in classes.items() if plain_key(id) == plain_key(like)), None)
    if found is None:
        reader.complain(f"{place}.like", f"there is no class '{like}'. {suggest(like, classes)}")
    return found or classes[Kind.COMBATANT]


def _check_class(reader: Reader, place: str, changed: ShipClass, before: ShipClass | None) -> None:
    pictures = sorted({each.picture for each in ship_classes().values()})
    if changed.picture not in pictures:
        hint = suggest(changed.picture, pictures)
        reader.complain(f"{place}.picture", f"there is no picture '{changed.picture}'. {hint}")
    if not changed.name or not changed.name.isprintable():
        reader.complain(f"{place}.name", "should be one line of ordinary text.")
    # Missions bring ships of the listed classes, and score by their kind.
    if before and changed.kind is not before.kind:
        reader.complain(place, f"a listed class keeps its kind, '{before.kind}'. Give this one a new id.")
    if changed.helicopters and changed.kind in SUBMERGED:
        reader.complain(f"{place}.helicopters", "a submarine can carry none.")
