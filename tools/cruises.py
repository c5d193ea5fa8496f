"""Measure the computer commodores: that every cruise ends, how it ends, and what it scores."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial
from math import sqrt
from statistics import mean, median, pstdev

from attrs import frozen
from measuring import parser_for, positive

from shipwreck.cli.opening import open_scenario
from shipwreck.cli.workers import each_seed
from shipwreck.play.simulation import play_out
from shipwreck.rules.catalogue import start
from shipwreck.rules.cruise.events import ActionEnded, Entered
from shipwreck.rules.cruise.scenario import Scenario
from shipwreck.rules.events import PLAYER


@frozen
class Cruised:
    ending: str
    points: int
    paragraphs: frozenset[int]
    convoy: tuple[str, ...]


def play(scenario: Scenario, commodore: str, seed: int) -> Cruised:
    game = start(scenario, seed)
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
    parser = parser_for(__doc__, "rodgers")
    parser.add_argument("--random", type=positive, default=10_000, metavar="GAMES")
    parser.add_argument("--careful", type=positive, default=1000, metavar="GAMES")
    given = parser.parse_args()
    scenario = open_scenario(given.scenario, ())
    if not isinstance(scenario, Scenario):
        parser.error(f"{given.scenario} is not a cruise")
    print(f"{scenario.name}, seeds from {given.seed}, with 95% intervals")
    means = {}
    for commodore, games in (("random", given.random), ("careful", given.careful)):
        with each_seed(
            partial(play, scenario, commodore), range(given.seed, given.seed + games), given.jobs
        ) as played:
            cruises = list(played)
        print_results(scenario, commodore, cruises)
        means[commodore] = mean(cruise.points for cruise in cruises)
    if means["careful"] <= means["random"]:
        raise SystemExit("The careful commodore did not outscore the random one.")


if __name__ == "__main__":
    main()
