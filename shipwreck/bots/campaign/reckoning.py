"""Dead reckoning: where an enemy that is bound for certain spaces has got to, given all that was seen."""

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache
from heapq import nlargest

from attrs import field, frozen

from shipwreck.bots.campaign.staff import distances
from shipwreck.rules.board import Board, Space
from shipwreck.rules.campaign.air.geometry import along_bearing
from shipwreck.rules.campaign.events import BattleBegan, FoundNothing, Searched, Sighted, StrikeBegan
from shipwreck.rules.campaign.intel.likelihood import Chances, share_out
from shipwreck.rules.campaign.ships import TOP_SPEED
from shipwreck.rules.campaign.view import CampaignView

_FOLLOWED = 60
"""Only so many of the likeliest spaces are followed from step to step."""
_MEMORY = 8
_ASTRAY, _DAWDLING = 0.06, 0.05
"""The shares of steps that do not lead towards the goal, and that are not taken."""
_TRUST = 0.8
"""The share of belief that a contact takes."""
_OFF_BEARING, _OFF_AN_AIRFIELD = 0.03, 0.6
"""What a strike leaves of the chance that is not along its bearing, and if an airfield is along it."""
_SURPRISE = 0.05
"""No contact counts against a course as more unlikely than this."""


@frozen
class Course:
    goals: tuple[Space, ...]
    pace: float
    """Spaces a turn. With none, it has been among its goals all along."""
    ships: frozenset[str] = frozenset()
    """If it is a mission's: the ships that keep to it, and that leave the chart at its end."""


@frozen
class News:
    """What was learned of the enemy's surface ships in one turn."""

    empty: set[Space] = field(factory=set)
    bearings: list[tuple[frozenset[Space], float]] = field(factory=list)
    found: dict[Space, set[str]] = field(factory=dict)
    """Before they moved, with any names that were learned."""
    met: dict[Space, set[str]] = field(factory=dict)
    """As they moved."""


def news_by_turn(view: CampaignView, lost: set[str]) -> Mapping[int, News]:
    """A force whose ships have all been `lost` since is left out."""
    setting, news = view.setting, defaultdict[int, News](News)
    enemy = setting.side(setting.enemy(view.seat))
    for entry in view.log:
        match entry.event:
            case Searched(side=view.seat, at=at, found=False) | FoundNothing(view.seat, at, True):
                news[entry.turn].empty.add(at)
            case StrikeBegan(at=at, raid=raid) if raid.side == enemy.id:
                along = along_bearing(setting.board, at, raid.bearing)
                ashore = any(each.at in along for each in enemy.airfields)
                news[entry.turn].bearings.append((along, _OFF_AN_AIRFIELD if ashore else _OFF_BEARING))
            case Searched(side=view.seat, at=at, ships=ships):
                news[entry.turn].found.setdefault(at, set()).update(ships)
            case BattleBegan(at=at, forces=forces) as battle:
                names = {ship for force in forces if force.side == enemy.id for ship in force.ships}
                turn = news[entry.turn]
                if names - lost:
                    (turn.found if isinstance(battle, StrikeBegan) else turn.met)[at] = names
            case Sighted(side=view.seat, at=at, surface=True):
                news[entry.turn].met.setdefault(at, set())
    return news


def reckon(
    view: CampaignView, course: Course, news: Mapping[int, News], vague: Chances
) -> tuple[Chances, float]:
    """Where the course has led by now, and the weight that it keeps after the news and the time gone by.

    It begins in the enemy's lanes, or with `vague` if the start is unknown or too long ago.
    """
    setting, first, fit, at_sea = view.setting, max(1, view.turn - _MEMORY), 1.0, 1.0
    lanes = setting.lanes(setting.enemy(view.seat))
    start = vague if setting.placed_start or first > 1 else dict.fromkeys(lanes, 1)
    now = likeliest(start if course.pace else dict.fromkeys(course.goals, 1))
    for turn in range(first, view.turn + 1):
        learned = news.get(turn, News())
        now = {at: chance for at, chance in now.items() if at not in learned.empty}
        for along, elsewhere in learned.bearings:
            now = {at: chance * (1 if at in along else elsewhere) for at, chance in now.items()}
        fit *= _SURPRISE + sum(now.values())
        now = _seen_at(now, learned.found, course)
        for step in range(TOP_SPEED):
            now = stepped(setting.board, course, now, step) if turn < view.turn else now
            now = _seen_at(now, learned.met, course) if step == 1 else now
        if course.ships:
            now = {at: chance for at, chance in now.items() if at not in course.goals}
            at_sea, now = at_sea * sum(now.values()), likeliest(now)
    return now, at_sea * fit**0.5


def likeliest(among: Chances, most: int = _FOLLOWED) -> dict[Space, float]:
    """The likeliest spaces in order, with their chances scaled to add up to 1."""
    top = nlargest(most, among.items(), key=lambda item: item[1])
    whole = sum(chance for _, chance in top)
    return {space: chance / whole for space, chance in top if chance}


def stepped(board: Board, course: Course, before: Chances, step: int) -> dict[Space, float]:
    """The chances after one of a turn's steps, counted from 0."""
    if not (moving := min(1, max(0, course.pace - step)) * (1 - _DAWDLING)):
        return dict(before)
    after = defaultdict[Space, float](float)
    for space, chance in before.items():
        after[space] += chance * (1 - moving)
        for to, share in _steps(board, course.goals, space):
            after[to] += chance * moving * share
    return likeliest(after)


@lru_cache(maxsize=8192)
def _steps(board: Board, goals: tuple[Space, ...], space: Space) -> tuple[tuple[Space, float], ...]:
    to_go, near, shares = distances(board, goals), board.neighbours[space], defaultdict[Space, float](float)
    share_out(shares, dict.fromkeys(near or [space], 1), _ASTRAY)
    onward = [to for to in near if to_go[to] < to_go[space]] or [space, *near]
    share_out(shares, dict.fromkeys(onward, 1), 1 - _ASTRAY)
    return tuple(shares.items())


def _seen_at(before: Chances, seen: Mapping[Space, set[str]], course: Course) -> dict[Space, float]:
    """A mission's ships are known by their names. A nameless contact is theirs only if it fits."""

    def trust(at: Space, names: set[str]) -> float:
        if not course.ships:
            return _TRUST
        expected = before.get(at, 0)
        return float(bool(names & course.ships)) if names else expected / (expected + _SURPRISE)

    after, shares = defaultdict[Space, float](float), {at: trust(at, names) for at, names in seen.items()}
    taken = max(shares.values(), default=0)
    share_out(after, before, 1 - taken)
    share_out(after, shares, taken)
    return likeliest(after)
