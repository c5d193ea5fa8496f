"""Dead reckoning: where an enemy that is bound for certain spaces has got to, given all that was seen."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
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
_ASTRAY = 0.12
"""The share of steps that do not lead towards the goal."""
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
    """Spaces a turn."""


@frozen
class News:
    """What was learned of the enemy's surface ships in one turn."""

    empty: set[Space] = field(factory=set)
    bearings: list[tuple[frozenset[Space], float]] = field(factory=list)
    found: list[Space] = field(factory=list)
    """Before they moved."""
    met: list[Space] = field(factory=list)
    """As they moved."""


def news_by_turn(view: CampaignView) -> Mapping[int, News]:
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
            case Searched(side=view.seat, at=at) | StrikeBegan(at=at, forces=[_, *_]):
                news[entry.turn].found.append(at)
            case BattleBegan(at=at, forces=forces) if any(force.side == enemy.id for force in forces):
                news[entry.turn].met.append(at)
            case Sighted(side=view.seat, at=at, surface=True):
                news[entry.turn].met.append(at)
    return news


def reckon(
    view: CampaignView, course: Course, news: Mapping[int, News], vague: Chances
) -> tuple[Chances, float]:
    """Where the course has led by now, and how well it fits the news.

    It begins in the enemy's lanes, or with `vague` if the start is unknown or too long ago.
    """
    setting, first, fit = view.setting, max(1, view.turn - _MEMORY), 1.0
    lanes = setting.lanes(setting.enemy(view.seat))
    now = likeliest(vague if setting.placed_start or first > 1 else dict.fromkeys(lanes, 1))
    for turn in range(first, view.turn + 1):
        learned = news.get(turn, News())
        now = {at: chance for at, chance in now.items() if at not in learned.empty}
        for along, elsewhere in learned.bearings:
            now = {at: chance * (1 if at in along else elsewhere) for at, chance in now.items()}
        fit *= (
            _SURPRISE + sum(now.values()) * (not learned.found) + sum(now.get(at, 0) for at in learned.found)
        )
        now = _seen_at(now, learned.found)
        for step in range(1, TOP_SPEED + 1):
            now = stepped(setting.board, course, now) if turn < view.turn else now
            if step == TOP_SPEED - 1 and learned.met:
                fit *= _SURPRISE + sum(now.get(at, 0) for at in learned.met)
                now = _seen_at(now, learned.met)
    return now, fit


def likeliest(among: Chances, most: int = _FOLLOWED) -> dict[Space, float]:
    """The likeliest spaces in order, with their chances scaled to add up to 1."""
    top = nlargest(most, among.items(), key=lambda item: item[1])
    whole = sum(chance for _, chance in top)
    return {space: chance / whole for space, chance in top if chance}


def stepped(board: Board, course: Course, before: Chances) -> dict[Space, float]:
    """The chances after a third of a turn."""
    after, ways = defaultdict[Space, float](float), _ways(board, course)
    for space, chance in before.items():
        for to, share in ways.get(space) or ways.setdefault(space, _steps(board, course, space)):
            after[to] += chance * share
    return likeliest(after)


@lru_cache(maxsize=64)
def _ways(board: Board, course: Course) -> dict[Space, tuple[tuple[Space, float], ...]]:
    """Where `stepped` keeps each space's steps."""
    return {}


def _steps(board: Board, course: Course, space: Space) -> tuple[tuple[Space, float], ...]:
    to_go, moving, near = distances(board, course.goals), course.pace / TOP_SPEED, board.neighbours[space]
    shares = defaultdict(float, {space: 1 - moving})
    share_out(shares, dict.fromkeys(near or [space], 1), moving * _ASTRAY)
    onward = [to for to in near if to_go[to] < to_go[space]] or [space, *near]
    share_out(shares, dict.fromkeys(onward, 1), moving * (1 - _ASTRAY))
    return tuple(shares.items())


def _seen_at(before: Chances, spaces: Iterable[Space]) -> dict[Space, float]:
    after = defaultdict[Space, float](float)
    share_out(after, before, 1 - _TRUST)
    share_out(after, dict.fromkeys(spaces, 1), _TRUST)
    return likeliest(after)
