"""The enemy's answer to a boat in his waters. It is all secret, but for the signs that she notices."""

from collections.abc import Mapping
from functools import lru_cache

from attrs import evolve

from shipwreck.rules.board import Board, Space
from shipwreck.rules.events import PUBLIC, UMPIRE
from shipwreck.rules.patrol.house import House, Rate
from shipwreck.rules.patrol.scenario import Scenario, Theatre
from shipwreck.rules.patrol.shipping import Force, hidden_chance, hidden_die
from shipwreck.rules.patrol.state import Alertness, Call, Patrol
from shipwreck.rules.patrol.tactics.events import SignNoticed
from shipwreck.rules.patrol.tactics.terms import Alert
from shipwreck.rules.referee import Referee

HUNTERS_DIE = 20
_BERTH = 2
"""The hexes by which diverted traffic means to clear the boat."""


@lru_cache(maxsize=4)
def _nearest_areas(theatre: Theatre) -> Mapping[Space, str]:
    nearest: dict[Space, tuple[int, str]] = {}
    for area in theatre.areas:
        for space, hexes in theatre.board.distances(area.spaces).items():
            nearest[space] = min(nearest.get(space, (hexes, area.name)), (hexes, area.name))
    return {space: name for space, (_, name) in nearest.items()}


def area_of(space: Space, scenario: Scenario) -> str:
    """The name of the nearest patrol area. A sea with none is all one area."""
    return _nearest_areas(scenario.theatre).get(space, "")


def _here(patrol: Patrol, scenario: Scenario) -> Alertness:
    area = area_of(patrol.boat.at, scenario)
    return next((each for each in patrol.alertness if each.area == area), Alertness(area, 0, patrol.boat.at))


def _with(patrol: Patrol, changed: Alertness) -> Patrol:
    return evolve(
        patrol, alertness=(*(each for each in patrol.alertness if each.area != changed.area), changed)
    )


def _level(alertness: Alertness, house: House) -> Alert:
    return list(Alert)[sum(alertness.points >= least for least in house.tactics.alertness.levels)]


def alert_here(patrol: Patrol, scenario: Scenario) -> Alert:
    return _level(_here(patrol, scenario), scenario.house) if patrol.alertness else Alert.QUIET


def roused(patrol: Patrol, points: int, scenario: Scenario) -> Patrol:
    """The boat has given herself away here. Played alone, the chart keeps no account of that."""
    if not scenario.captains_game or not points:
        return patrol
    here = _here(patrol, scenario)
    return _with(patrol, evolve(here, points=here.points + points, last_seen=patrol.boat.at))


def escort_types(house: House) -> list[str]:
    """The ids of the kinds of escort, the smallest first."""
    return [ship.id for ship in sorted(house.ships, key=lambda ship: ship.tons) if ship.rate is Rate.ESCORT]


def at_dawn(patrol: Patrol, scenario: Scenario, referee: Referee) -> Patrol:
    """Alertness fades, hunters sail, traffic is diverted, and the boat may notice how things stand."""
    house, numbers = scenario.house, scenario.house.tactics.alertness
    areas, forces = [], patrol.forces
    for each in patrol.alertness:
        faded = evolve(each, points=each.points - numbers.fades)
        level = _level(faded, house)
        if faded.points > 0:
            areas.append(evolve(faded, hunters_at=faded.last_seen if level is Alert.HUNTERS else None))
        if level.rank >= Alert.ESCORTS.rank:
            forces = tuple(_warned(force, each.last_seen, patrol, scenario, referee) for force in forces)
    patrol = evolve(patrol, alertness=tuple(areas), forces=forces)
    level = alert_here(patrol, scenario)
    if level is patrol.sortie.sign or not referee.roll(
        hidden_chance("sign", "Signs", numbers.sign_on), UMPIRE
    ):
        return patrol
    referee.tell(SignNoticed(level), PUBLIC)
    worse = level.rank > max(patrol.sortie.sign.rank, Alert.AIRCRAFT.rank)
    patrol = patrol.with_sortie(sign=level)
    return patrol.calling(Call.DANGER) if worse and not patrol.boat.returning else patrol


def _warned(force: Force, danger: Space, patrol: Patrol, scenario: Scenario, referee: Referee) -> Force:
    behind, ahead = force.passage(patrol.boat.now)
    diverts = hidden_chance("diverts", "Takes another way", scenario.house.tactics.alertness.diverts_on)
    if danger not in ahead[:-1] or not referee.roll(diverts, UMPIRE, subject=f"force {force.id}"):
        return force
    way = _way_round(scenario.theatre.board, behind[-1], ahead[-1], danger)
    return evolve(force, track=behind + way, lane=force.lane or force.track) if way else force


@lru_cache(maxsize=256)
def _way_round(board: Board, start: Space, end: Space, danger: Space) -> tuple[Space, ...]:
    """The shortest way by a hex well clear of the danger, or none if the sea is too narrow."""
    wide = [space for space, hexes in board.distances([danger], _BERTH).items() if hexes == _BERTH]
    ways = [(board.route(start, by) or ()) + (board.route(by, end) or ()) for by in wide]
    return min((way for way in ways if danger not in way), key=len, default=())


def hunters_find(patrol: Patrol, scenario: Scenario, referee: Referee) -> Patrol | None:
    """Roll a hunting group's search. Once it has found the boat it leaves, and the area calms by half."""
    boat, numbers = patrol.boat, scenario.house.tactics.alertness
    here = next((each for each in patrol.alertness if each.hunters_at == boat.at), None)
    if here is None or not escort_types(scenario.house):
        return None
    finds_on = numbers.finds_under_way if boat.course and not patrol.stalk else numbers.finds_on_station
    if referee.roll(hidden_die("hunters", "The hunters' search", HUNTERS_DIE), UMPIRE) > finds_on:
        return None
    return _with(patrol, evolve(here, points=here.points // 2, hunters_at=None))
