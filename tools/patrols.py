"""Measure the computer captains: how often they return, what they sink, and how much they are asked."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from statistics import mean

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

CAPTAINS = ("careful", "random")


@frozen
class Patrolled:
    ending: Ending
    ships: int
    points: int
    task_done: bool
    days: int
    fuel: float


def play(scenario: Scenario, captain: str, seed: int) -> tuple[list[Patrolled], Counter[str]]:
    """A game's patrols, and its questions by what they were about."""
    game, asked = start(scenario, seed), Counter[str]()
    bot = make_bot(game, PLAYER, captain)
    while question := (view := game.view(PLAYER)).question:
        asked[question.calls[0] if isinstance(question, Conn) else question.kind] += 1
        game.answer(PLAYER, bot.decide(view).text)
    scored = [(sortie, points(sortie, scenario)) for sortie in view.record]
    return [
        Patrolled(each.ending, len(each.kills), score.total, bool(score.task), each.day, each.boat.fuel)
        for each, score in scored
        if each.ending
    ], asked


def print_results(captain: str, patrols: Sequence[Patrolled], asked: Counter[str]) -> None:
    count, returned = len(patrols), sum(each.ending.returned for each in patrols)
    print(f"{captain}: returns from {rate(returned, count)}")
    print("  " + ", ".join(f"{end} {n}" for end, n in Counter(each.ending for each in patrols).most_common()))
    print(
        f"  a patrol: {mean(each.ships for each in patrols):.2f} ships,"
        f" {mean(each.points for each in patrols):.1f} points,"
        f" task done {mean(each.task_done for each in patrols):.0%},"
        f" {mean(each.days for each in patrols):.0f} days,"
        f" {mean(each.fuel for each in patrols):.0f}% fuel left"
    )
    kinds = ", ".join(f"{kind} {n / count:.1f}" for kind, n in asked.most_common())
    print(f"  {asked.total() / count:.1f} questions: {kinds}")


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
        print_results(captain, patrols, sum((asked for _, asked in played), Counter[str]()))


if __name__ == "__main__":
    main()
