"""The names under which a patrol is stored. `docs/saves.md` says how to change what is stored."""

from shipwreck.files.patrol.save_migrations import to_format_2
from shipwreck.files.saves.schema import Schema
from shipwreck.rules.patrol import events, limits
from shipwreck.rules.patrol.story import records
from shipwreck.rules.patrol.tactics import events as tactics

SCHEMA = Schema(
    events={
        "advised": records.Advised,
        "aircraft-met": events.AircraftMet,
        "ambushed": tactics.Ambushed,
        "checked": limits.Checked,
        "chose": tactics.Chose,
        "contact-lost": tactics.ContactLost,
        "defence-met": tactics.DefenceMet,
        "off-harbour": tactics.OffHarbour,
        "shelled": tactics.Shelled,
        "sign-noticed": tactics.SignNoticed,
        "weather-changed": tactics.WeatherChanged,
        "damaged": events.Damaged,
        "episode": records.Episode,
        "fired": events.Fired,
        "force-sighted": events.ForceSighted,
        "hinted": events.Hinted,
        "mended": events.Mended,
        "moved": events.Moved,
        "orders-given": events.OrdersGiven,
        "patrol-ended": events.PatrolEnded,
        "radar-contact": events.RadarContact,
        "refitted": events.Refitted,
        "reported": events.Reported,
        "run-began": events.RunBegan,
        "run-ended": events.RunEnded,
        "sailed": events.Sailed,
        "scene-opened": records.SceneOpened,
        "slowed": events.Slowed,
        "task-done": events.TaskDone,
        "turned-home": events.TurnedHome,
        "watch": events.Watch,
    },
    renamed={},
    migrations={2: to_format_2},
)
