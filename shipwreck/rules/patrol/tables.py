"""The tables that the patrol's rulebook prints."""

from typing import Any

from shipwreck.rules.dice import Table
from shipwreck.rules.patrol import attack, breakdowns
from shipwreck.rules.patrol.house import House
from shipwreck.rules.patrol.shipping import force_table
from shipwreck.rules.patrol.torpedoes import range_table


def rulebook_tables(house: House) -> dict[str, Table[Any]]:
    published = [
        table
        for module in (attack, breakdowns)
        for table in vars(module).values()
        if isinstance(table, Table)
    ]
    tables = [*published, range_table(house.torpedoes), force_table(house.forces)]
    return {table.id: table for table in tables if not table.is_plain}
