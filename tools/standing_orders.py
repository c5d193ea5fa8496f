"""Search for one order that, followed only by `carry on`, scores nearly as well as the careful captain."""

from collections.abc import Sequence
from functools import partial
from itertools import product
from math import sqrt
from statistics import mean, stdev

from measuring import parser_for, positive

from shipwreck.cli.opening import open_scenario
from shipwreck.cli.workers import each_seed
from shipwreck.play.simulation import play_out
from shipwreck.rules.catalogue import start
from shipwreck.rules.events import PLAYER
from shipwreck.rules.patrol.career import points
from shipwreck.rules.patrol.conn import CARRY_ON
from shipwreck.rules.patrol.scenario import Scenario

_HARBOURS, _LANES = 2, 3
_STANDING = (
    *(
        f"attack {attack}; report {report}; radar {radar}"
        for attack, report, radar in product(("unarmed", "always"), ("after", "none"), ("chase", "ignore"))
    ),
    "attack unarmed; report first; radar chase",
    "attack unarmed; report after; radar chase; depth surfaced",
    "attack unarmed; report after; radar ignore; speed standard",
    "attack never; report after; radar chase",
)


def stations(scenario: Scenario) -> list[str]:
    """The harbours nearest to the place in the orders, and the busiest open water in it or beside it."""
    theatre = scenario.theatre
    hexes = theatre.board.distances(scenario.assignments[0].place.spaces)
    harbours = sorted((port.at for port in theatre.ports if port.at in hexes), key=hexes.__getitem__)
    near = [space for space, away in hexes.items() if away <= 1 and not scenario.harbour_at(space)]
    near.sort(key=lambda space: -sum(lane.traffic for lane in theatre.lanes if space in lane.spaces))
    return harbours[:_HARBOURS] + near[:_LANES]


def fixed_score(scenario: Scenario, order: str, seed: int) -> int:
    game = start(scenario, seed)
    game.answer(PLAYER, order)
    while not game.over:
        game.answer(PLAYER, CARRY_ON)
    return points(game.state.record[0], scenario).total


def careful_score(scenario: Scenario, seed: int) -> float:
    return play_out(start(scenario, seed), {PLAYER: "careful"}).points or 0


def _mean_text(scores: Sequence[float]) -> str:
    return f"{mean(scores):6.1f} ± {1.96 * stdev(scores) / sqrt(len(scores)):4.1f}"


def main() -> None:
    parser = parser_for(__doc__, "empire-waters")
    parser.add_argument(
        "--rounds",
        nargs="+",
        type=positive,
        default=(10, 30, 500),
        metavar="PATROLS",
        help="for each set in each round, on fresh seeds. The best fifth go on to the next",
    )
    parser.add_argument(
        "--careful", type=float, metavar="POINTS", help="her mean, if patrols.py has given it"
    )
    given = parser.parse_args()
    scenario = open_scenario(given.scenario, ())
    if not isinstance(scenario, Scenario) or scenario.companion or len(scenario.assignments) > 1:
        parser.error(f"{given.scenario} is not one patrol")
    if min(given.rounds) < 2:
        parser.error("a round needs at least two patrols")
    orders = [f"course {at}; {each}; check day 1" for at, each in product(stations(scenario), _STANDING)]
    seeds, best = range(given.seed, given.seed), 0.0
    for patrols in given.rounds:
        seeds, means = range(seeds.stop, seeds.stop + patrols), {}
        print(f"{len(orders)} sets, seeds {seeds[0]} to {seeds[-1]}: mean points, with 95% intervals")
        for order in orders:
            with each_seed(partial(fixed_score, scenario, order), seeds, given.jobs) as results:
                scores = list(results)
            means[order] = mean(scores)
            print(f"{_mean_text(scores)}  {order}", flush=True)
        orders = sorted(orders, key=means.__getitem__, reverse=True)[: max(1, len(orders) // 5)]
        best = means[orders[0]]
    if (careful := given.careful) is None:
        with each_seed(partial(careful_score, scenario), seeds, given.jobs) as played:
            careful = mean(played)
    print(f"The best scores {best / careful:.0%} of careful's {careful:.1f}: {orders[0]}")


if __name__ == "__main__":
    main()
