"""The tables that the voyage's rulebook prints."""

from typing import Any

from shipwreck.rules.dice import Table
from shipwreck.rules.voyage.house import House
from shipwreck.rules.voyage.loyalty import loyalty_table
from shipwreck.rules.voyage.mishaps import TABLES


def rulebook_tables(house: House) -> dict[str, Table[Any]]:
    return {table.id: table for table in (*TABLES, loyalty_table(house.loyalty, house.loyalty_die))}
