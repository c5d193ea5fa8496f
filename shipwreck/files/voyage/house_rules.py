"""The voyage's house numbers, and a scenario's changes to them."""

from functools import cache
from typing import Any

from shipwreck.files.overrides import Limits, overridden, shipped_house
from shipwreck.files.toml_schema import Reader
from shipwreck.rules.voyage.house import House
from shipwreck.rules.voyage.plan import AP, LOYALTY

_LIMITS: Limits = {
    "zone_ap": (1, AP.most),
    "loyalty_die": (2, 100),
    "loyalty": (LOYALTY.least, LOYALTY.most),
    "ap": (AP.least, AP.most),
    "capacity": (1, 100),
}


@cache
def house_numbers() -> House:
    return shipped_house("voyage", House)


def read_house(reader: Reader, changes: dict[str, Any]) -> House:
    return overridden(reader, house_numbers(), changes, "house", _LIMITS)
