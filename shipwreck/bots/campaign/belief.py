"""The admiral's guess at the enemy: where it is likely to be, where it is going, and how strong it is."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property

from attrs import evolve, frozen

from shipwreck.bots.campaign.enemy_missions import weigh_missions
from shipwreck.bots.campaign.reckoning import Course, News, likeliest, news_by_turn, reckon, stepped
from shipwreck.bots.campaign.staff import nearby, ports
from shipwreck.rules.board import Board, Space
from shipwreck.rules.campaign.intel.enemy_estimate import EnemyEstimate
from shipwreck.rules.campaign.intel.likelihood import Chances, chances, share_out
from shipwreck.rules.campaign.missions import Goal, Mission, Place
from shipwreck.rules.campaign.ships import TOP_SPEED, Damage, Kind
from shipwreck.rules.campaign.view import CampaignView

_WORTH = {Damage.NONE: 1.0, Damage.LIGHT: 0.9, Damage.HEAVY: 0.3, Damage.CRIPPLED: 0.1}
_LINGER = 0.4
"""The share of meetings that happen where the enemy began the turn."""
_VAGUE = 0.15
"""The share of belief that is left to the contact plot's own guess, whatever course is supposed."""
_BUSIEST = 40
_FADE = 0.7
"""How the pull of an enemy falls off with each space."""
_HUNTING, _SWEEPING, _LANDING, _STANDING_OFF = 0.4, 0.5, 0.5, 0.8
"""The weights, beside its missions', of an enemy that is bound for our ships, our lanes or our airfields, or
that keeps its carriers at `_STAND_OFF` from us."""
_STAND_OFF, _ESCORTING = 4, 2
_PATIENCE, _HOME_WATERS = 4, 3
"""After so many turns with no news, it grows ever likelier that the enemy is keeping this near its lanes."""
_FAST, _CONVOY, _SLOW = 2.9, 2, 0.9


def worth(damage: Damage) -> float:
    """The strength of a warship with this damage, as a share of a sound one's."""
    return _WORTH[damage]


@frozen
class Traffic:
    """Where a force will be met in the coming turn, and in the one after."""

    board: Board
    chances: Chances
    later: Chances

    @cached_property
    def busiest(self) -> list[tuple[Space, float]]:
        return list(likeliest(self.later, _BUSIEST).items())

    @cached_property
    def _nearness(self) -> Chances:
        totals = defaultdict[Space, float](float)
        for space, chance in self.busiest:
            for at, steps in nearby(self.board, space).items():
                totals[at] += chance * _FADE**steps
        return totals

    def along(self, spaces: Iterable[Space]) -> float:
        return sum(self.chances.get(space, 0) for space in spaces)

    def near(self, space: Space) -> float:
        """From 0 to 1: how close the space lies to it."""
        return self._nearness.get(space, 0)

    def watched(self, spaces: Sequence[Space]) -> "Traffic":
        """With half as much in these spaces, so that the next group hunts elsewhere."""
        now, later = (
            {**each, **{at: each.get(at, 0) / 2 for at in spaces}} for each in (self.chances, self.later)
        )
        return Traffic(self.board, now, later)


@frozen
class Forecast:
    """One thing that the enemy's surface ships may be doing."""

    weight: float
    present: Chances
    traffic: Traffic
    prize: float
    """The mission points that ride on the ships with them."""
    hunting: float
    """The chance that they are coming for our ships."""


@frozen
class Belief:
    forecasts: tuple[Forecast, ...]
    """Their weights add up to 1."""
    mean: Forecast
    warships: float
    """How many sound ones they are worth."""
    boats: Traffic
    submarines: float
    boomer: Forecast
    """Its weight is the chance that one is at sea."""

    @property
    def present(self) -> Chances:
        """Where the enemy's surface ships are now, the likeliest first. Unlikely spaces are left out."""
        return self.mean.present

    @property
    def beliefs(self) -> tuple[tuple[Space, float], ...]:
        """`present`, scaled so that the likeliest space is 1, and without the spaces that round to 0."""
        top = max(self.present.values(), default=0) or 1
        scaled = ((space, round(chance / top, 2)) for space, chance in self.present.items())
        return tuple((space, weight) for space, weight in scaled if weight)


def form_belief(view: CampaignView, estimate: EnemyEstimate) -> Belief:
    setting, missions = view.setting, weigh_missions(view, estimate)
    forecasts = _forecasts(view, estimate, missions)
    present, met, later = (defaultdict[Space, float](float) for _ in range(3))
    for each in forecasts:
        share_out(present, each.present, each.weight)
        share_out(met, each.traffic.chances, each.weight)
        share_out(later, each.traffic.later, each.weight)
    mean = Forecast(
        1,
        likeliest(present, len(present)),
        Traffic(setting.board, met, later),
        sum(each.weight * each.prize for each in forecasts),
        sum(each.weight * each.hunting for each in forecasts),
    )
    hurt = (harm for name, harm in estimate.damage.items() if name not in _airfields(view))
    warships = _afloat(view, estimate, Kind.COMBATANT) - sum(1 - worth(harm) for harm in hurt)
    brought = sum(chance * len(card.brings) for card, chance in missions.items() if card.forward)
    below = likeliest(chances(view, estimate, surface=False))
    return Belief(
        forecasts,
        mean,
        max(0.0, warships),
        _traffic(setting.board, below, Course(setting.lanes(view.seat), _CONVOY)),
        max(0.0, _afloat(view, estimate, Kind.SUBMARINE) - len(view.fleet.screen) + brought),
        _boomer(view, missions, below),
    )


def _forecasts(
    view: CampaignView, estimate: EnemyEstimate, missions: Mapping[Mission, float]
) -> tuple[Forecast, ...]:
    lost = {each.ship for each in estimate.lost if each.side != view.seat}
    news, vague, forecasts = news_by_turn(view, lost), likeliest(chances(view, estimate, surface=True)), []
    for course, weight, prize, hunting in _courses(view, missions, news):
        reckoned, fit = reckon(view, course, news, vague)
        present = defaultdict[Space, float](float)
        share_out(present, {at: p for at, p in reckoned.items() if at in estimate.surface}, 1 - _VAGUE)
        share_out(present, vague, _VAGUE)
        traffic = _traffic(view.setting.board, present, course)
        forecasts.append(Forecast(weight * fit, present, traffic, prize, hunting))
    whole = sum(each.weight for each in forecasts)
    return tuple(evolve(each, weight=each.weight / whole) for each in forecasts)


def _courses(
    view: CampaignView, missions: Mapping[Mission, float], news: Mapping[int, News]
) -> Iterator[tuple[Course, float, float, bool]]:
    """What the enemy may be doing: each with its weight, its prize, and whether it is hunting us."""
    setting, board, fleet = view.setting, view.setting.board, view.fleet
    lanes = setting.lanes(view.seat)
    afloat = {
        c: p for c, p in missions.items() if p and c.place and not any(s.is_submarine for s in c.brings)
    }
    patrolling = sum(chance for card, chance in afloat.items() if card.place is Place.LANE)
    yield Course(lanes, _FAST), _SWEEPING + patrolling, 0, False
    if (
        pace := min((g.makeup.full_speed for g in fleet.groups if g.has_surface_combatant), default=TOP_SPEED)
    ) < TOP_SPEED:
        # Its ships may be as slow as ours.
        yield Course(lanes, pace), _SWEEPING + patrolling, 0, False
    if convoys := {card: chance for card, chance in afloat.items() if card.place is Place.EDGE}:
        weight = sum(convoys.values())
        prize = sum(chance * _at_stake(card, submerged=False) for card, chance in convoys.items()) / weight
        names = frozenset(ship for card in convoys for ship in card.ships)
        yield (
            Course(setting.beaches(setting.enemy(view.seat)), _CONVOY, names),
            _ESCORTING * weight,
            prize,
            False,
        )
    heard = max((turn for turn, each in news.items() if each.found or each.met or each.bearings), default=1)
    if (overdue := view.turn - heard - _PATIENCE) > 0:
        yield Course(setting.near_home(setting.enemy(view.seat), _HOME_WATERS), 0), overdue**2, 0, False
    if harbours := ports(board, fleet):
        yield Course(harbours, _SLOW), _LANDING * (1 + 5 * (not afloat)), 0, False
    if barred := tuple(at for mission in fleet.missions for at in mission.spaces):
        yield Course(barred, _FAST), _LANDING, 0, False
    if ships := tuple(dict.fromkeys(group.at for group in fleet.groups if group.is_surface)):
        yield Course(ships, _FAST), _HUNTING, 0, True
        ring = tuple(at for at, steps in nearby(board, ships[0]).items() if steps == _STAND_OFF)
        if fleet.squadrons and ring:
            yield Course(ring, _CONVOY), _STANDING_OFF, 0, True


def _boomer(view: CampaignView, missions: Mapping[Mission, float], vague: Chances) -> Forecast:
    cards = {card: chance for card, chance in missions.items() if _at_stake(card, submerged=True)}
    course = Course(view.setting.lanes(view.seat), _CONVOY, frozenset(s for c in cards for s in c.ships))
    present, at_sea = reckon(view, course, {}, vague)
    prize = max((_at_stake(card, submerged=True) for card in cards), default=0)
    return Forecast(
        at_sea * sum(cards.values()), present, _traffic(view.setting.board, present, course), prize, 0
    )


def _at_stake(card: Mission, *, submerged: bool) -> float:
    """The swing in points between the card's ships getting through and being sunk."""
    brought = {ship.name for ship in card.brings if ship.is_submarine == submerged}
    stakes = card.stakes if card.goal is Goal.DELIVER else ()
    return sum(stake.points - stake.lost for stake in stakes if stake.ship in brought)


def _airfields(view: CampaignView) -> set[str]:
    return {field.name for field in view.setting.side(view.setting.enemy(view.seat)).airfields}


def _afloat(view: CampaignView, estimate: EnemyEstimate, kind: Kind) -> int:
    """The enemy's ships of a kind, supposing that it began with as many as we did."""
    losses = (1 if lost.side == view.seat else -1 for lost in estimate.lost if lost.kind is kind)
    return sum(ship.kind is kind for ship in view.fleet.ships) + sum(losses)


def _traffic(board: Board, present: Chances, course: Course) -> Traffic:
    now, later = (defaultdict[Space, float](float) for _ in range(2))
    for met in (now, later):
        share_out(met, present, _LINGER)
        for step in range(TOP_SPEED):
            present = stepped(board, course, present, step)
            share_out(met, present, (1 - _LINGER) / TOP_SPEED)
    return Traffic(board, now, later)
