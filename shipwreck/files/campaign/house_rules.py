"""The house numbers, with a period's and a scenario's changes kept within what the rules can play."""

from functools import cache
from typing import Any

from shipwreck.files.campaign.missions import MOST_MISSIONS
from shipwreck.files.campaign.navies import Period
from shipwreck.files.overrides import MOST_ROWS, Limits, check_rising, check_rows, overridden
from shipwreck.files.shipped import ASSETS
from shipwreck.files.toml_schema import Reader
from shipwreck.files.toml_text import read_toml
from shipwreck.rules.campaign.battle.combat.numbers import Numbers
from shipwreck.rules.campaign.battle.combat.tables import HELICOPTER
from shipwreck.rules.campaign.battle.tabletop import MOST_MILES
from shipwreck.rules.campaign.house import House
from shipwreck.rules.campaign.ships import System
from shipwreck.rules.errors import suggest

_HOUSE_LIMITS: Limits = {
    "missions": (0, MOST_MISSIONS),
    **dict.fromkeys(("speeds", "unseen_speed", "levels"), (0, 3)),
    **dict.fromkeys(("miles", "bands", "submarine_reach"), (1, MOST_MILES)),
    **dict.fromkeys(("reach", "submarines_see"), (0, MOST_MILES)),
    **dict.fromkeys(("night", "radar", "sonar"), (-20, 20)),
    **dict.fromkeys(("outrun_on", "slip_away_turn", "defence", "hit_on"), (1, 10)),
    **dict.fromkeys(("under_way", "again"), (1, 9)),
    **dict.fromkeys(("weight", "shots"), (0, 20)),
    **dict.fromkeys(("find", "dogfight_on", "intercept_on", "flak_on"), (1, 10)),
    **dict.fromkeys(("flak_a_flight", "rearming", "airfield_size", "airfield_flak"), (0, 20)),
    "needs": (2, 30),
    "upto": (1, 30),
    "heavy_share": (0, 100),
    "advice": (0, 1000),
}


@cache
def house_numbers() -> House:
    path = ASSETS / "house" / "campaign.toml"
    return Reader(path.parent).read(House, read_toml(path) | {"battle": read_toml(path.with_stem("battle"))})


def read_house(reader: Reader, changes: dict[str, Any], period: Period) -> House:
    usual = overridden(reader, house_numbers(), period.house, "period", _HOUSE_LIMITS)
    house = overridden(reader, usual, changes, "house", _HOUSE_LIMITS)
    for name in ("surface", "submarine"):
        totals = [row.upto for row in getattr(house.starting_range, name)]
        check_rows(reader, f"house.starting_range.{name}", totals, 1, 10)
    if house.crippled.again <= house.crippled.under_way:
        reader.complain("house.crippled.again", f"should be above 'under_way' ({house.crippled.under_way}).")
    _check_battle(reader, house.battle)
    return house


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
