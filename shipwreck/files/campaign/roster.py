"""What a scenario's ships are made from: its period, each side's navy, and the classes that each can name."""

from collections.abc import Mapping, Sequence

from attrs import Factory, frozen

from shipwreck.files.campaign.classes import (
    AirGroups,
    ClassEntry,
    Classes,
    class_id,
    read_air_groups,
    read_classes,
)
from shipwreck.files.campaign.navies import (
    NO_NAVY,
    USUAL_PERIOD,
    Navy,
    NavyEntry,
    Period,
    listed_classes,
    period_of,
    periods,
    read_navy,
    ship_classes,
    shipped_navies,
)
from shipwreck.files.campaign.spaces import check_names
from shipwreck.files.toml_schema import Reader, plain_key
from shipwreck.rules.errors import suggest


@frozen(kw_only=True)
class RosterEntry:
    """The keys of a scenario from which its `Roster` is read."""

    period: str | int | None = None
    navies: dict[str, NavyEntry] = Factory(dict)
    classes: dict[str, ClassEntry] = Factory(dict)


@frozen
class Roster:
    period: Period
    navies: Mapping[str, Navy]
    """The shipped ones, and the scenario's."""
    sides: Mapping[str, Navy | None]
    classes: Mapping[str, Classes]
    """By side, with the scenario's changes."""
    air_groups: Mapping[str, AirGroups]


def read_roster(reader: Reader, entry: RosterEntry, written: Mapping[str, str | None]) -> Roster:
    """`written` has each side's `navy` key, under the side's own key."""
    navies = dict(shipped_navies())
    for id, own in entry.navies.items():
        if class_id(id, (*navies, NO_NAVY)):
            reader.complain(f"navies.{id}", "this id is taken. Give the navy one of its own.")
        navies[id] = read_navy(reader, f"navies.{id}.", id, own, ship_classes())
        for mission, brought in own.missions.items():
            place = f"navies.{id}.missions.{mission}"
            check_names(reader, f"{place}.group", "group", [brought.group])
            check_names(reader, f"{place}.ships", "ship", [ship.name for ship in brought.ships] or [""])
    named = {side: _navy(reader, side, navy, navies) for side, navy in written.items() if navy is not None}
    period = _period(reader, entry.period, [navy for navy in named.values() if navy])
    sides = {
        side: named[side] if side in named else navies[period.usual_navies[number % 2]]
        for number, side in enumerate(written)
    }
    in_use = {*period.plain, *(id for navy in sides.values() if navy for id in navy.classes)}
    classes, air_groups = {}, {}
    for side, navy in sides.items():
        listed = listed_classes(navies, period, navy.id if navy else NO_NAVY)
        made = read_classes(reader, "classes", entry.classes, listed, in_use=in_use)
        usual = {
            id: n.air_groups[id] for n in navies.values() for id in n.classes if listed[id] is n.classes[id]
        }
        classes[side], air_groups[side] = listed | made, read_air_groups(entry.classes, made, usual)
    return Roster(period, navies, sides, classes, air_groups)


def _navy(reader: Reader, side: str, written: str, navies: Mapping[str, Navy]) -> Navy | None:
    if not (id := class_id(written, navies)) and plain_key(written) != NO_NAVY:
        hint = suggest(written, (*navies, NO_NAVY))
        reader.complain(f"sides.{side}.navy", f"there is no navy '{written}'. {hint}")
    return navies[id] if id else None


def _period(reader: Reader, written: str | int | None, navies: Sequence[Navy]) -> Period:
    if written is not None:
        return period_of(reader, "period", written)
    if len(found := list(dict.fromkeys(navy.period for navy in navies))) > 1:
        problem = f"the navies are of different periods, {' and '.join(found)}. Choose navies of one period"
        reader.complain("sides", f"{problem}, or say which rules apply with the key 'period'.")
    return periods()[found[0] if found else USUAL_PERIOD]
