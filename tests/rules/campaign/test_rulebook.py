import re

from shipwreck.files.campaign.ships import house_numbers
from shipwreck.files.shipped import ASSETS
from shipwreck.rules.campaign.setting import Options
from shipwreck.rules.campaign.tables import rulebook_tables


def test_the_rulebook_shows_every_table_once_in_its_own_section():
    text = (ASSETS / "rulebook" / "campaign.md").read_text(encoding="utf-8")
    shown = [
        (table, re.search(r"<!-- rule: (\S+) -->", section)[1])
        for section in text.split("\n## ")[1:]
        for table in re.findall(r"<!-- table: (\S+) -->", section)
    ]
    assert sorted(shown) == sorted(
        (id, table.rule) for id, table in rulebook_tables(house_numbers(), Options()).items()
    )
