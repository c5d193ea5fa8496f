"""Missions as files write them: the published seven in `assets/missions.toml`, and a scenario's own."""

from collections.abc import Mapping, Sequence
from functools import cache

from attrs import evolve, frozen

from shipwreck.files.campaign.classes import Classes, build_ship, class_id
from shipwreck.files.campaign.navies import Navy
from shipwreck.files.campaign.ratings import MOST_POINTS
from shipwreck.files.campaign.spaces import sea_spaces
from shipwreck.files.shipped import ASSETS
from shipwreck.files.toml_schema import Reader, between, plain_key
from shipwreck.files.toml_text import read_toml
from shipwreck.rules.board import Board
from shipwreck.rules.campaign.missions import Goal, Mission, Place, Quarry, Stake
from shipwreck.rules.errors import Refusal, suggest
from shipwreck.rules.parsing import find_named

MOST_MISSIONS = 50
_WHERE = 'spaces, "enemy edge" or "enemy lane"'


@frozen
class MissionEntry:
    name: str
    goal: Goal | None = None
    points: int | None = between(0, MOST_POINTS, default=None)
    ships: tuple[str, ...] | str = ()
    to: tuple[str, ...] | str = ()
    lost: int = between(-MOST_POINTS, 0, default=0)
    undamaged: bool = False
    forward: bool = False


class Unfit(Refusal):
    """A side cannot hold the mission, for want of its ships."""


@cache
def published_missions() -> Mapping[str, MissionEntry]:
    path = ASSETS / "missions.toml"
    return Reader(path).read(dict[str, MissionEntry], read_toml(path)["missions"], "missions")


def read_missions(reader: Reader, own: Mapping[str, MissionEntry], board: Board | None) -> dict[str, Mission]:
    """The published missions and these, before any side holds them. A stake's ship is as it was written."""
    missions = {id: _read(reader, id, entry, board) for id, entry in published_missions().items()}
    if len(own) > MOST_MISSIONS:
        reader.complain("missions", f"the limit is {MOST_MISSIONS} missions, not {len(own)}.")
        reader.stop_if_wrong()
    for id, entry in own.items():
        if class_id(id, missions) or not plain_key(id):
            reader.complain(f"missions.{id}", "this id is taken. Give the mission one of its own.")
        else:
            missions[id] = _read(reader, id, entry, board)
    return missions


def _read(reader: Reader, id: str, entry: MissionEntry, board: Board | None) -> Mission:
    place, goal, points = f"missions.{id}", entry.goal, entry.points or 0
    if not entry.name or not entry.name.isprintable():
        reader.complain(f"{place}.name", "should be one line of ordinary text.")
    quarry = next((each for each in Quarry if isinstance(entry.ships, str) and _is(entry.ships, each)), None)
    ships = () if quarry else (entry.ships,) if isinstance(entry.ships, str) else entry.ships
    where = entry.to if isinstance(entry.to, str) else " ".join(entry.to)
    mission = Mission(
        id,
        entry.name,
        goal,
        points,
        tuple(Stake(ship, points, entry.lost) for ship in ships),
        quarry,
        next((each for each in Place if _is(where, each)), None),
        undamaged=entry.undamaged,
        forward=entry.forward,
    )
    if reader.could_read(place):
        _check(reader, place, entry, mission, where)
    if where and board and not mission.place:
        try:
            return evolve(mission, spaces=sea_spaces(where, board))
        except Refusal as refusal:
            reader.complain(f"{place}.to", f"{refusal} A mission goes to {_WHERE}.")
    return mission


def _is(written: str, word: str) -> bool:
    return plain_key(written) == plain_key(word)


def _check(reader: Reader, place: str, entry: MissionEntry, mission: Mission, where: str) -> None:
    sinks = entry.goal is Goal.SINK
    if not entry.goal and not entry.forward:
        reader.complain(place, f"the key 'goal' is missing. Add it: {', '.join(Goal)}.")
    if entry.goal and entry.points is None:
        reader.complain(place, "the key 'points' is missing. Add it.")
    if entry.goal and not sinks and not where:
        reader.complain(place, f"say where it goes, with 'to': {_WHERE}.")
    if sinks and not (mission.stakes or mission.quarry):
        reader.complain(place, 'say what to sink, with \'ships\': names, "submarines" or "flagship".')
    if mission.quarry and not sinks:
        reader.complain(f"{place}.ships", f"'{mission.quarry}' is for a mission to sink. List ships by name.")
    for key in ("to", "lost", "undamaged", "forward"):
        if sinks and getattr(entry, key):
            reader.complain(f"{place}.{key}", "does not apply to a mission to sink. Leave it out.")


@frozen
class Holder:
    """A side, as far as it decides what its missions are about."""

    reader: Reader
    navy: Navy | None
    classes: Classes
    ships: Sequence[str]
    enemy_ships: Sequence[str]

    def holding(self, mission: Mission, lost: int) -> Mission:
        """The mission with this side's ships in it. `lost` is for those that it brings. Raises `Unfit`."""
        navy = self.navy
        if navy and not mission.stakes and (id := class_id(mission.id, navy.missions)):
            return self._bringing(mission, lost, navy, id)
        if not mission.stakes and mission.goal in (Goal.DELIVER, None):
            whose = (
                f"the navy '{navy.name}' lists none for it" if navy else "the side has no navy to bring any"
            )
            raise Unfit(f"'{mission.name}' names no ships, and {whose}.")
        names = self.enemy_ships if mission.goal is Goal.SINK else self.ships
        stakes = {}
        for stake in mission.stakes:
            if not (name := find_named(stake.ship, {name: name for name in names})):
                whose = "the enemy" if mission.goal is Goal.SINK else "this side"
                hint = suggest(stake.ship, names)
                raise Unfit(f"'{mission.name}' names '{stake.ship}', and {whose} has no such ship. {hint}")
            stakes[name] = evolve(stake, ship=name)
        return evolve(mission, stakes=tuple(stakes.values()))

    def _bringing(self, mission: Mission, lost: int, navy: Navy, id: str) -> Mission:
        brought, place = navy.missions[id], f"navies.{navy.id}.missions.{id}.ships"
        ships = tuple(
            build_ship(ship, self.reader, f"{place}[{n}]", self.classes)
            for n, ship in enumerate(brought.ships, 1)
        )
        stakes = tuple(
            Stake(
                ship.name,
                mission.points if ship.delivered is None else ship.delivered,
                lost if ship.lost is None else ship.lost,
            )
            for ship in brought.ships
            if mission.goal is not Goal.SINK
        )
        return evolve(mission, stakes=stakes, group=brought.group, brings=ships)
