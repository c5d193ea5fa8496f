"""The tables that the patrol's rulebook prints."""

from typing import Any

from shipwreck.rules.dice import Table
from shipwreck.rules.patrol import attack, breakdowns
from shipwreck.rules.patrol.house import House
from shipwreck.rules.patrol.shipping import force_table
from shipwreck.rules.patrol.tactics.tables import defences, keeping_contact, weather
from shipwreck.rules.patrol.torpedoes import range_table


def _of_the_captain(house: House) -> list[Table[Any]]:
    numbers = house.tactics
    return [keeping_contact(numbers.chase), defences(numbers.harbour), weather(numbers.weather)]


def rulebook_tables(house: House) -> dict[str, Table[Any]]:
    published = [
        table
        for module in (attack, breakdowns)
        for table in vars(module).values()
        if isinstance(table, Table)
    ]
    tables = [*published, range_table(house.torpedoes), force_table(house.forces), *_of_the_captain(house)]
    return {table.id: table for table in tables if not table.is_plain}
