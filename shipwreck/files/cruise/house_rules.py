"""The cruise's house numbers, and a scenario's changes to them."""

from functools import cache
from typing import Any

from shipwreck.files.overrides import Limits, check_known, check_length, overridden, shipped_house
from shipwreck.files.toml_schema import Reader
from shipwreck.rules.cruise.house import House
from shipwreck.rules.cruise.squadron import QUALITIES

_LIMITS: Limits = {
    **dict.fromkeys(("calendar", "weary_every", "guns", "quality"), (1, 200)),
    **dict.fromkeys(("hull", "rounds", "partial_success", "complete_success"), (1, 20)),
    **dict.fromkeys(("few_warships", "many_warships", "in_port", "indiamen"), (1, 10)),
    **dict.fromkeys(("several", "very_large", "sails_an_escort"), (4, 60)),
    **dict.fromkeys(("hit_on", "escape_on", "reach_on"), (1, 5)),
    **dict.fromkeys(("gauge", "concentrated", "unescorted", "hunters", "most_drill"), (0, 3)),
    **dict.fromkeys(("drill", "prize_crew", "least_crew", "chasing", "beaten_below", "points"), (0, 100)),
    "guns_a_die": (10, 200),
    "british_quality": (0, len(QUALITIES) - 1),
    "score": (-100, 100),
}


@cache
def house_numbers() -> House:
    return shipped_house("cruise", House)


def read_house(reader: Reader, changes: dict[str, Any]) -> House:
    house = overridden(reader, house_numbers(), changes, "house", _LIMITS)
    rates, pictures = [rate.id for rate in house.rates], [rate.picture for rate in house_numbers().rates]
    check_known(reader, "house.rates", [rate.picture for rate in house.rates], pictures)
    check_length(reader, "house.gunnery.quality", house.gunnery.quality, len(QUALITIES))
    for name in ("several", "very_large", "few_warships", "in_port", "indiamen"):
        check_length(reader, f"house.strangers.{name}", getattr(house.strangers, name))
    for name in ("escorts", "fleet", "cruisers"):
        check_known(reader, f"house.strangers.{name}", getattr(house.strangers, name), rates)
    check_length(reader, "house.convoy.escorts", house.convoy.escorts)
    for escort in house.convoy.escorts:
        check_known(reader, "house.convoy.escorts", escort, rates)
    return house
