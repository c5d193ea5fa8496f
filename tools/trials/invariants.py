"""What must hold in any game, however it is played. Each check is given the umpire's view."""

from collections.abc import Callable, Mapping
from itertools import pairwise
from typing import Any, TypeVar

from shipwreck.rules.campaign import events as campaign
from shipwreck.rules.campaign.ships import MAGAZINES
from shipwreck.rules.campaign.view import CampaignView
from shipwreck.rules.cruise import events as cruise
from shipwreck.rules.cruise.squadron import QUALITIES, Status
from shipwreck.rules.cruise.view import CruiseView
from shipwreck.rules.patrol import events as patrol
from shipwreck.rules.patrol.limits import Checked
from shipwreck.rules.patrol.state import Sortie
from shipwreck.rules.patrol.story.numbers import Outcome
from shipwreck.rules.patrol.tactics.events import Shelled
from shipwreck.rules.patrol.view import PatrolView
from shipwreck.rules.voyage import events as voyage
from shipwreck.rules.voyage.view import VoyageView

T = TypeVar("T")


def _events(view: Any) -> list[object]:
    return [entry.event for entry in view.log]


def _only(kind: type[T], events: list[object]) -> list[T]:
    return [event for event in events if isinstance(event, kind)]


def check_the_board(view: CampaignView) -> None:
    for fleet in view.fleets:
        names = [ship.name for ship in fleet.ships]
        assert len(names) == len(set(names))
        assert len(fleet.groups) == len({group.name for group in fleet.groups})
        assert all(ship.helicopters >= 0 for ship in fleet.ships)
        assert all(ship.ammunition[magazine] >= 0 for ship in fleet.ships for magazine in MAGAZINES)
    for group in view.groups:
        assert group.ships
        assert group.at in view.setting.board.sea
        assert group.moved + len(group.route) <= group.plotted <= 3
        assert len(group.route) <= view.setting.house.speeds.of(group)
    if view.sheet and view.sheet.stage != "aftermath" and not view.sheet.raid:
        assert {force.side for force in view.sheet.forces} == set(view.setting.seats)


def check_the_campaign(view: CampaignView) -> None:
    events, neighbours = _events(view), view.setting.board.neighbours
    assert all(before.turn <= after.turn for before, after in pairwise(view.log))
    assert all(step.end in neighbours[step.start] for step in _only(campaign.Stepped, events))
    first_plots = _only(campaign.Plotted, events)[:2]
    began = [(plot.side, name) for plot in first_plots for each in plot.counters for name in each.ships]
    afloat = [(group.side, ship.name) for group in view.groups for ship in group.ships]
    lost = [(each.side, each.ship) for each in _only(campaign.ShipLost, events)]
    delivered = [(award.side, award.subject) for award in view.awards if award.deed == "delivered"]
    assert sorted(began) == sorted(afloat + lost + delivered)


def _outcomes(sortie: Sortie, view: PatrolView) -> list[Outcome]:
    """How each of the patrol's scenes came out."""
    scenes = view.scenario.story.at_sea.scenes if view.scenario.story else ()
    choices = {(scene.id, choice.label): choice for scene in scenes for choice in scene.choices}
    made = ((choices[each.scene, each.choice], each.went_well) for each in sortie.episodes)
    return [choice.well if well else choice.badly for choice, well in made]


def check_the_patrols(view: PatrolView) -> None:
    events, house = _events(view), view.scenario.house
    sailings = [index for index, event in enumerate(events) if isinstance(event, patrol.Sailed)]
    assert all(sortie.ending and sortie.ending.returned for sortie in view.record[:-1])
    for sortie, (first, last) in zip(view.record, pairwise((*sailings, len(events))), strict=True):
        log, boat, orders = events[first:last], sortie.boat, sortie.assignment
        watches, salvoes = _only(patrol.Watch, log), _only(patrol.Fired, log)
        assert all(0 <= each.battery <= 100 for each in watches)
        outcomes = _outcomes(sortie, view)
        gained = sum(max(0, then.fuel - one.fuel) for one, then in pairwise(watches))
        assert all(0 <= each.fuel <= 100 for each in watches)
        assert gained <= sum(max(0, each.fuel) for each in outcomes)
        assert all(
            then in view.scenario.theatre.board.neighbours[one] for one, then in pairwise(sortie.track)
        )
        loaded = boat.type.torpedoes * house.task(orders.task).torpedo_share // 100
        loaded += sum(each.torpedoes for each in outcomes)
        assert 0 <= boat.torpedoes == loaded - sum(each.torpedoes for each in salvoes)
        sunk = [each for each in salvoes if each.sank], [each for each in _only(Shelled, log) if each.sank]
        assert sortie.tons == sum(each.target.tons for by_one_arm in sunk for each in by_one_arm)
        assert sortie.week - 1 <= len(_only(Checked, log)) <= sortie.week
        assert sortie.ending != "home" or boat.at == orders.base.at


def check_the_voyage(view: VoyageView) -> None:
    events, passage, chart = _events(view), view.passage, view.scenario.chart
    assert passage
    plan, fleet, troops = passage.plan, passage.plan.fleet, passage.plan.troops
    for blow in _only(voyage.Struck, events):
        fleet, troops = fleet - blow.lost, troops - blow.troops_lost
        assert (blow.fleet, blow.troops) == (fleet, troops)
        assert min(*fleet.counts, *blow.lost.counts, troops, blow.troops_lost, blow.ap) >= 0
    (end,), entered = _only(voyage.Ended, events), _only(voyage.Entered, events)
    assert (end.fleet, end.troops) == (fleet, troops) == (passage.fleet, passage.troops)
    assert (end.ending is voyage.Ending.LOST) == (fleet.size == 0)
    assert not troops or any(unit.endswith("T") for unit in fleet.units)
    assert tuple(each.zone for each in entered) == passage.track
    assert all(then in (one, *chart.neighbours[one]) for one, then in pairwise(passage.track))
    assert all(0 <= each.ap < plan.ap for each in entered)
    assert end.ending is not voyage.Ending.ARRIVED or end.at == plan.route.end
    assert (end.ending is voyage.Ending.TURNED_BACK) == bool(fleet.size and _only(voyage.TurnedBack, events))


def check_the_cruise(view: CruiseView) -> None:
    events, standing = _events(view), view.standing
    for now, then in pairwise((*(each.standing for each in _only(cruise.Stood, events)), standing)):
        assert now.calendar <= then.calendar <= 30
        assert then.track[: len(now.track)] == now.track
        for was, ship in zip(now.ships, then.ships, strict=True):
            assert was.name == ship.name
            assert 0 <= ship.damage <= ship.rate.hull
            assert 0 <= ship.quality < len(QUALITIES)
            assert ship.status is Status.LOST or (
                ship.damage < ship.rate.hull and was.status is not Status.LOST
            )
    assert all(each.number in view.scenario.book for each in _only(cruise.Entered, events))
    assert set(standing.track) <= set(view.scenario.chart.sea)
    taken, haul = _only(cruise.PrizesTaken, events), standing.haul
    assert haul.burnt == sum(each.prizes.count for each in taken if each.burnt)
    assert haul.prizes + haul.indiamen == sum(each.prizes.count for each in taken if not each.burnt)
    assert [(end.ending, end.points) for end in _only(cruise.Ended, events)] == [
        (view.ending, view.points.total)
    ]


AT_THE_END: Mapping[str, Callable[[Any], None]] = {
    "campaign": check_the_campaign,
    "patrol": check_the_patrols,
    "voyage": check_the_voyage,
    "cruise": check_the_cruise,
}
