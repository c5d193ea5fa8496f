"""The names under which a voyage is stored. `docs/saves.md` says how to change what is stored."""

from shipwreck.files.saves.schema import Schema
from shipwreck.files.voyage.save_migrations import to_format_2
from shipwreck.rules.voyage import events

SCHEMA = Schema(
    events={
        "called": events.Called,
        "ended": events.Ended,
        "entered": events.Entered,
        "loyalty-checked": events.LoyaltyChecked,
        "sailed": events.Sailed,
        "struck": events.Struck,
        "turn-began": events.TurnBegan,
        "turned-back": events.TurnedBack,
    },
    renamed={},
    migrations={2: to_format_2},
)
