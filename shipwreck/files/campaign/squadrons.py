"""Squadrons and airfields as files write them."""

from collections.abc import Iterable, Sequence

from attrs import evolve, frozen

from shipwreck.files.campaign.spaces import any_space, check_names
from shipwreck.files.toml_schema import Reader, between
from shipwreck.rules.board import Board
from shipwreck.rules.campaign.air.squadrons import Airfield, Role, Squadron
from shipwreck.rules.errors import Refusal
from shipwreck.rules.parsing import all_named

MOST_SQUADRONS = 200
MOST_FLIGHTS, MOST_REACH = 30, 99


@frozen
class SquadronEntry:
    name: str
    role: Role
    strength: int = between(1, MOST_FLIGHTS)
    reach: int = between(1, MOST_REACH)
    night: bool = False


@frozen
class AirfieldEntry:
    name: str
    at: str
    squadrons: tuple[SquadronEntry, ...] = ()


def based_on(base: str, entries: Iterable[SquadronEntry]) -> list[Squadron]:
    return [Squadron(each.name, each.role, each.strength, each.reach, base, each.night) for each in entries]


def air_group(ship: str, entries: Iterable[SquadronEntry]) -> list[Squadron]:
    """A class's squadrons take the name of each ship, as in 'Hornet Dauntlesses'."""
    return [evolve(each, name=f"{ship} {each.name}") for each in based_on(ship, entries)]


def read_airfields(
    reader: Reader, place: str, entries: Sequence[AirfieldEntry], board: Board | None, ships: Sequence[str]
) -> tuple[Airfield, ...]:
    """A result names an airfield as it does a ship, so none may share a name with the side's `ships`."""
    check_names(reader, place, "airfield", (entry.name for entry in entries))
    fields = []
    for n, entry in enumerate(entries, 1):
        if all_named(entry.name, ships, str):
            reader.complain(
                f"{place}[{n}].name", f"'{entry.name}' is the name of a ship. Rename the airfield."
            )
        try:
            fields.append(Airfield(entry.name, any_space(entry.at, board) if board else entry.at))
        except Refusal as refusal:
            reader.complain(f"{place}[{n}].at", str(refusal))
    return tuple(fields)
