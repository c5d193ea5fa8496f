"""Measure the computer captains: how often they return, what they sink, and how much they are asked."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import permutations
from statistics import mean, median
from typing import Any

from attrs import frozen
from measuring import parser_for, positive, rate

from shipwreck.bots.catalogue import make_bot
from shipwreck.cli.opening import open_scenario
from shipwreck.cli.workers import each_seed
from shipwreck.rules.catalogue import start
from shipwreck.rules.events import PLAYER
from shipwreck.rules.patrol.career import points
from shipwreck.rules.patrol.conn import Conn
from shipwreck.rules.patrol.scenario import Scenario
from shipwreck.rules.patrol.state import Ending
from shipwreck.rules.patrol.story.scenes import SceneChoice
from shipwreck.rules.patrol.tactics.questions import Choose
from shipwreck.rules.patrol.tactics.terms import Tactic
from shipwreck.rules.referee import Question

CAPTAINS = ("careful", "random")


@frozen
class Patrolled:
    ending: Ending
    ships: int
    points: int
    task_done: bool
    days: int
    fuel: float
    reports: int


@frozen
class Asked:
    about: str
    trade: bool
    """One choice promises more than another, at a greater risk of harm or of stores spent for nothing."""
    gamble: bool
    """A trade in which the boat or her people are at risk."""


def _trades(choices: Iterable[tuple[float, float]]) -> bool:
    """Whether any two of these (reward, risk) differ in both, so that neither is simply the better."""
    return any(one[0] > other[0] and one[1] > other[1] for one, other in permutations(choices, 2))


def _asked(question: Question[Any]) -> Asked:
    if isinstance(question, Choose):
        # To stay in touch after a counterattack is its reward.
        stakes = [
            (
                float(each.odds.tons) + (each.tactic is Tactic.SILENT),
                each.odds_with_aircraft or each.odds,
                each,
            )
            for each in question.options
        ]
        gamble = _trades((gain, float(odds.damaged + odds.sunk)) for gain, odds, _ in stakes)
        spends = _trades(
            (gain, each.torpedoes * float(odds.fires) + each.fuel) for gain, odds, each in stakes
        )
        return Asked(question.kind, gamble or spends, gamble)
    if isinstance(question, SceneChoice):
        choices = question.scene.choices
        risky = any(each.needs and (each.badly.damage or each.badly.hurt) for each in choices)
        return Asked(question.kind, len({each.needs for each in choices}) > 1, risky)
    return Asked(question.calls[0] if isinstance(question, Conn) else question.kind, False, False)


def play(scenario: Scenario, captain: str, seed: int) -> tuple[list[Patrolled], list[Asked]]:
    """A game's patrols, and its questions."""
    game, asked = start(scenario, seed), []
    bot = make_bot(game, PLAYER, captain)
    while question := (view := game.view(PLAYER)).question:
        asked.append(_asked(question))
        game.answer(PLAYER, bot.decide(view).text)
    scored = [(sortie, points(sortie, scenario)) for sortie in view.record]
    return [
        Patrolled(
            each.ending,
            len(each.kills),
            score.total,
            bool(score.task),
            each.day,
            each.boat.fuel,
            score.reports,
        )
        for each, score in scored
        if each.ending
    ], asked


def print_results(captain: str, patrols: Sequence[Patrolled], games: Sequence[list[Asked]]) -> None:
    count, returned = len(patrols), sum(each.ending.returned for each in patrols)
    print(f"{captain}: returns from {rate(returned, count)}")
    print("  " + ", ".join(f"{end} {n}" for end, n in Counter(each.ending for each in patrols).most_common()))
    print(
        f"  a patrol: {mean(each.ships for each in patrols):.2f} ships,"
        f" {mean(each.points for each in patrols):.1f} points,"
        f" of which {mean(each.reports for each in patrols):.1f} for reports,"
        f" task done {mean(each.task_done for each in patrols):.0%},"
        f" {mean(each.days for each in patrols):.0f} days,"
        f" {mean(each.fuel for each in patrols):.0f}% fuel left"
    )
    asked = Counter(each.about for game in games for each in game)
    kinds = ", ".join(f"{kind} {n / count:.1f}" for kind, n in asked.most_common())
    print(f"  {asked.total() / count:.1f} questions: {kinds}")
    trades = median(sum(each.trade for each in game) for game in games)
    gambles = median(sum(each.gamble for each in game) for game in games)
    print(
        f"  the median game: {median(map(len, games)):g} questions, {trades:g} that trade reward against"
        f" risk or stores, {gambles:g} that risk the boat or her people"
    )


def main() -> None:
    parser = parser_for(__doc__, "empire-waters")
    parser.add_argument("--option", action="append", default=[], metavar="NAME=VALUE")
    parser.add_argument("--games", type=positive, default=1000, help="for each captain")
    parser.add_argument("--captains", nargs="+", choices=CAPTAINS, default=CAPTAINS)
    given = parser.parse_args()
    scenario = open_scenario(given.scenario, tuple(given.option))
    if not isinstance(scenario, Scenario) or scenario.companion:
        parser.error(f"{given.scenario} has no patrol to measure")
    seeds = range(given.seed, given.seed + given.games)
    print(f"{scenario.name}, seeds {seeds[0]} to {seeds[-1]}, with 95% Wilson intervals")
    for captain in given.captains:
        with each_seed(partial(play, scenario, captain), seeds, given.jobs) as games:
            played = list(games)
        patrols = [patrol for record, _ in played for patrol in record]
        print_results(captain, patrols, [asked for _, asked in played])


if __name__ == "__main__":
    main()
