"""Measure how the air rules come out: one strike, striking first, rigid plans, and the 1980s carrier."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from statistics import mean
from typing import Any, TypeVar

from attrs import evolve
from measuring import parser_for, positive, rate

from shipwreck.bots.bot import Bot
from shipwreck.bots.campaign.admiral import Admiral
from shipwreck.bots.catalogue import make_bot
from shipwreck.cli.opening import open_scenario
from shipwreck.cli.workers import each_seed
from shipwreck.rules.campaign.air.orders import AirOrders, Sorties, air_answer
from shipwreck.rules.campaign.air.squadrons import Duty, Role, Sortie
from shipwreck.rules.campaign.events import BattleEnded
from shipwreck.rules.campaign.game import start
from shipwreck.rules.campaign.intel.air_patrol import Patrols, Search
from shipwreck.rules.campaign.scenario import Scenario
from shipwreck.rules.campaign.ships import Damage
from shipwreck.rules.campaign.view import CampaignView
from shipwreck.rules.events import UMPIRE, Seat
from shipwreck.rules.game import Game

T = TypeVar("T")
_DUEL = str(Path(__file__).with_name("carrier-duel.toml"))
_PLACES = {"blue": "C5", "red": "C2"}


class AllStrike(Admiral):
    """Every strike squadron strikes whenever it can, and every fighter goes too."""

    def search(self, view: CampaignView, question: Search) -> Patrols:
        strikers = {name for name, deck in question.ready.items() if deck.squadron.role is Role.STRIKE}
        return {name: at for name, at in super().search(view, question).items() if name not in strikers}

    def fly(self, view: CampaignView, question: AirOrders) -> Sorties:
        present = self._belief(view).present
        known = [*(at for turn, at in view.fleet.sightings if turn == view.turn), *present]
        return _everything_at(question, known)


class AllCover(Admiral):
    def fly(self, view: CampaignView, question: AirOrders) -> Sorties:
        return ()


class NeverSearch(Admiral):
    def search(self, view: CampaignView, question: Search) -> Patrols:
        return {}


def _everything_at(question: AirOrders, spaces: Sequence[str]) -> Sorties:
    """Each strike squadron goes to the first of the spaces that it can."""
    open_to = {name: [at for at in spaces if at in question.strike_spaces(name)] for name in question.decks}
    strikes = [Sortie(name, Duty.STRIKE, near[0]) for name, near in open_to.items() if near]
    escorts = (
        Sortie(name, Duty.ESCORT, strike.squadron)
        for strike in strikes[:1]
        for name in question.decks
        if question.is_free(name, Role.FIGHTER) and question.reaches(name, strike.target)
    )
    return (*strikes, *escorts)


def duel(scenario: Scenario, first_turns: dict[Seat, int], seed: int) -> CampaignView:
    """Two forces lie still. From its first turn, each searches the other's space and strikes when it can."""
    blue, red = (
        evolve(f, groups=tuple(evolve(g, at=_PLACES[f.side]) for g in f.groups)) for f in scenario.forces
    )
    game = start(
        evolve(scenario, forces=(blue, red), setting=evolve(scenario.setting, placed_start=True)), seed
    )
    while asking := game.asking():
        question, view = asking[0], game.view(asking[0].seat)
        text, there = question.choices[0], _PLACES[scenario.setting.enemy(question.seat)]
        if isinstance(question, Search):
            scouts = (name for name, deck in question.ready.items() if deck.squadron.role is Role.SCOUT)
            text = "; ".join([there, *(f"{name}: {there}" for name in scouts)])
        elif isinstance(question, AirOrders) and view.turn >= first_turns[question.seat]:
            text = air_answer(_everything_at(question, [there]))
        game.answer(question.seat, text)
    return game.view(UMPIRE)


def carriers_knocked_out(scenario: Scenario, seed: int) -> int:
    """By one carrier's full strike, with escorts, on two carriers under their own cover."""
    blue, red = scenario.forces
    blue = evolve(blue, squadrons=tuple(s for s in blue.squadrons if s.base == blue.squadrons[0].base))
    one = evolve(scenario, forces=(blue, red), setting=evolve(scenario.setting, turns=2))
    results = (
        e.event.result for e in duel(one, {"blue": 2, "red": 3}, seed).log if isinstance(e.event, BattleEnded)
    )
    carriers = {squadron.base for squadron in red.squadrons}
    hit = (ship for result in results for ship in result.ships if ship.name in carriers)
    return sum(ship.sunk or (ship.damage or Damage.NONE).level >= Damage.HEAVY.level for ship in hit)


def first_striker_wins(scenario: Scenario, seed: int) -> bool:
    first, second = scenario.setting.seats[seed % 2], scenario.setting.seats[1 - seed % 2]
    return duel(scenario, {first: 2, second: 3}, seed).leader == first


def _play(game: Game[Any, Any], bots: dict[Seat, Bot[Any]]) -> Seat | None:
    while asking := game.asking():
        game.answer(asking[0].seat, bots[asking[0].seat].decide(game.view(asking[0].seat)).text)
    return game.view(UMPIRE).leader  # type: ignore[no-any-return]


def rigid_against_mixed(scenario: Scenario, plan: type[Admiral], seed: int) -> str:
    game, rigid = start(scenario, seed), scenario.setting.seats[seed % 2]
    bots = {seat: make_bot(game, seat, "admiral") for seat in scenario.setting.seats}
    winner = _play(game, bots | {rigid: plan(bots[rigid].seed)})
    return "rigid" if winner == rigid else "mixed" if winner else "drawn"


def carrier_wins(scenario: Scenario, submarines: bool, bombers: bool, seed: int) -> bool:
    blue, red = scenario.forces
    groups = tuple(g for g in red.groups if submarines or not g.ships[0].is_submarine)
    squadrons = tuple(s for s in red.squadrons if bombers or s.role is not Role.STRIKE)
    game = start(evolve(scenario, forces=(blue, evolve(red, groups=groups, squadrons=squadrons))), seed)
    return (
        _play(game, {seat: make_bot(game, seat, "admiral") for seat in scenario.setting.seats}) == blue.side
    )


def main() -> None:
    parser = parser_for(__doc__, _DUEL)
    parser.add_argument("--games", type=positive, default=200, help="for each figure")
    given = parser.parse_args()
    equal, modern = (open_scenario(each, ("battles=auto",)) for each in (given.scenario, "northern-strike"))

    def results(trial: Callable[[int], T]) -> list[T]:
        with each_seed(trial, range(given.seed, given.seed + given.games), given.jobs) as each:
            return list(each)

    print(
        f"carriers put out of action by one strike: {mean(results(partial(carriers_knocked_out, equal))):.2f}"
    )
    print(f"the earlier striker wins {rate(sum(results(partial(first_striker_wins, equal))), given.games)}")
    for plan in (AllStrike, AllCover, NeverSearch):
        wins = Counter(results(partial(rigid_against_mixed, equal, plan)))
        print(f"{plan.__name__} wins {rate(wins['rigid'], wins['rigid'] + wins['mixed'])} of decided games")
    for name, arms in {"submarines": (True, False), "bombers": (False, True), "both": (True, True)}.items():
        won = sum(results(partial(carrier_wins, modern, *arms)))
        print(f"against {name}, the carrier group wins {rate(won, given.games)}")


if __name__ == "__main__":
    main()
