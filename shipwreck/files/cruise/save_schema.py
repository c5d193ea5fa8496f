"""The names under which a cruise is stored. `docs/saves.md` says how to change what is stored."""

from shipwreck.files.cruise.save_migrations import to_format_2
from shipwreck.files.saves.schema import Schema
from shipwreck.rules.cruise import events

SCHEMA = Schema(
    events={
        "action-ended": events.ActionEnded,
        "advised": events.Advised,
        "befell": events.Befell,
        "chose": events.Chose,
        "ended": events.Ended,
        "entered": events.Entered,
        "fought": events.Fought,
        "manoeuvred": events.Manoeuvred,
        "parted": events.Parted,
        "prizes-taken": events.PrizesTaken,
        "resumed": events.Resumed,
        "seen": events.Seen,
        "stood": events.Stood,
        "struck": events.Struck,
    },
    renamed={},
    migrations={2: to_format_2},
)
