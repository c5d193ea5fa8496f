"""Names for the enemy's ships and for the boat's company."""

from collections.abc import Collection, Sequence
from functools import cache
from typing import TypeVar

from attrs import evolve

from shipwreck.rules.dice import Mark, Table, plain_die
from shipwreck.rules.events import UMPIRE
from shipwreck.rules.patrol.house import Rate, ShipType
from shipwreck.rules.patrol.story.crew import Crew, Hand, Role
from shipwreck.rules.patrol.story.numbers import Names, Story
from shipwreck.rules.referee import Referee

T = TypeVar("T")


@cache
def _lot(id: str, sides: int) -> Table[int]:
    return plain_die(id, "Drawn by lot", sides, "career", Mark.HOUSE)


def draw(id: str, among: Sequence[T], referee: Referee, subject: str = "") -> T:
    """One of them, by a roll that only the umpire sees."""
    return among[referee.roll(_lot(id, len(among)), UMPIRE, subject=subject) - 1]


def christen(ships: Sequence[ShipType], names: Names, referee: Referee, subject: str) -> list[ShipType]:
    """The ships of one force, each with a name. A merchant also gets a tonnage of her own."""
    head = draw("name-head", range(len(names.heads)), referee, subject)
    tail = draw("name-tail", range(len(names.tails)), referee, subject)
    warships = {each.ship: each.names for each in names.warships}

    def named(ship: ShipType, place: int) -> ShipType:
        first, last = (head + place) % len(names.heads), (tail + 7 * place) % len(names.tails)
        if ship.rate is Rate.MERCHANT:
            share = names.sizes[(first + last) % len(names.sizes)]
            called = f"{names.heads[first]}{names.tails[last]} Maru"
            return evolve(ship, called=called, tons=max(1, round(ship.tons * share / 10_000)) * 100)
        if known := warships.get(ship.id):
            return evolve(ship, called=known[(head + tail + place) % len(known)])
        return evolve(ship, called=f"No. {first * len(names.tails) // 2 + tail + 1}")

    return [named(ship, place) for place, ship in enumerate(ships)]


def new_name(names: Names, taken: Collection[str], referee: Referee, subject: str) -> str:
    """A man's name, with a surname that none of `taken` has."""
    free = [name for name in names.family if not any(each.endswith(name) for each in taken)]
    return f"{draw('given-name', names.given, referee, subject)} {draw('surname', free, referee, subject)}"


def muster(story: Story, captain: str, referee: Referee) -> Crew:
    """A new company, with a few veterans in it. A captain with no name is given one."""
    taken = [captain or new_name(story.names, (), referee, "captain")]
    for role in Role:
        taken.append(new_name(story.names, taken, referee, role))
    green = list(Role)
    for _ in range(story.crew.veterans):
        green.remove(draw("veteran", green, referee))
    hands = (Hand(role, name, int(role not in green)) for role, name in zip(Role, taken[1:], strict=True))
    return Crew(taken[0], story.career.ranks[0].name, tuple(hands))
