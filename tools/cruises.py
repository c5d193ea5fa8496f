"""Measure the computer commodores: that every cruise ends, how it ends, and what it scores."""

import argparse
import os
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial
from math import sqrt
from statistics import mean, median, pstdev

from attrs import frozen

from shipwreck.bots.match import play_out
from shipwreck.cli.opening import open_scenario
from shipwreck.cli.workers import each_seed
from shipwreck.rules.cruise.events import ActionEnded, Entered
from shipwreck.rules.cruise.game import RULES
from shipwreck.rules.cruise.scenario import Scenario
from shipwreck.rules.events import PLAYER
from shipwreck.rules.game import Game


@frozen
class Cruised:
    ending: str
    points: int
    paragraphs: frozenset[int]
    convoy: tuple[str, ...]


def play(scenario: Scenario, commodore: str, seed: int) -> Cruised:
    game = Game(RULES, RULES.begin(scenario), seed)
    play_out(game, {PLAYER: commodore})
    view = game.view(PLAYER)
    assert view.ending, f"The cruise with seed {seed} stopped without an ending."
    events = [entry.event for entry in view.log]
    return Cruised(
        view.ending.title,
        view.points.total,
        frozenset(event.number for event in events if isinstance(event, Entered)),
        tuple(event.convoy.value for event in events if isinstance(event, ActionEnded) and event.convoy),
    )


def tally(things: Iterable[str]) -> str:
    return ", ".join(f"{thing} {count}" for thing, count in Counter(things).most_common())


def print_results(scenario: Scenario, commodore: str, cruises: Sequence[Cruised]) -> None:
    scores = [cruise.points for cruise in cruises]
    unread = scenario.book.keys() - {number for cruise in cruises for number in cruise.paragraphs}
    print(
        f"{commodore}: {len(cruises)} finished; mean {mean(scores):.1f}"
        f" ± {1.96 * pstdev(scores) / sqrt(len(scores)):.1f}, median {median(scores):.0f},"
        f" from {min(scores)} to {max(scores)}"
    )
    print(f"  endings: {tally(cruise.ending for cruise in cruises)}")
    print(f"  the convoy: {tally(result for cruise in cruises for result in cruise.convoy)}")
    print(f"  paragraphs never read: {sorted(unread) or 'none'}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scenario", default="rodgers")
    parser.add_argument("--random", type=int, default=10_000, metavar="GAMES")
    parser.add_argument("--careful", type=int, default=1000, metavar="GAMES")
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1)
    given = parser.parse_args()
    if min(given.random, given.careful, given.jobs) < 1:
        parser.error("--random, --careful and --jobs must be at least 1")
    scenario = open_scenario(given.scenario, ())
    if not isinstance(scenario, Scenario):
        parser.error(f"{given.scenario} is not a cruise")
    print(f"{scenario.name}, seeds from 0, with 95% intervals")
    means = {}
    for commodore, games in (("random", given.random), ("careful", given.careful)):
        with each_seed(partial(play, scenario, commodore), range(games), given.jobs) as played:
            cruises = list(played)
        print_results(scenario, commodore, cruises)
        means[commodore] = mean(cruise.points for cruise in cruises)
    if means["careful"] <= means["random"]:
        raise SystemExit("The careful commodore did not outscore the random one.")


if __name__ == "__main__":
    main()
