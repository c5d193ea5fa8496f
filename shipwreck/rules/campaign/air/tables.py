"""The dice tables of the air rules."""

from enum import StrEnum
from functools import cache
from typing import Any

from shipwreck.rules.campaign.air.numbers import AirNumbers
from shipwreck.rules.dice import Mark, Table, handful, plain_die, success_on

RULE = "strikes"


class Lead(StrEnum):
    """What a strike has to go on."""

    REPORT = "report"
    SIGHTING = "sighting"
    BLIND = "blind"


LEADS = {Lead.REPORT: "on this turn's report", Lead.SIGHTING: "on last turn's sighting", Lead.BLIND: "blind"}
OVERHEAD = plain_die("approach", "Approach", 8, RULE, Mark.HOUSE)


@cache
def finding(numbers: AirNumbers, lead: Lead) -> Table[bool]:
    bands = success_on(getattr(numbers.find, lead), 10, "finds what is there", "loses its way")
    return Table(f"strike-{lead}", f"Strike, {LEADS[lead]}", 10, bands, RULE, Mark.HOUSE)


@cache
def throw(id: str, title: str, dice: int, hit_on: int) -> Table[int]:
    return handful(id, title, dice, 10, hit_on, RULE, Mark.HOUSE)


def rulebook_tables(numbers: AirNumbers) -> list[Table[Any]]:
    return [finding(numbers, lead) for lead in Lead]
