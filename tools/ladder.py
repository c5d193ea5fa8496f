"""Measure the computer admirals: the ladder, the scenario's balance and the time taken to plan a turn."""

import time
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial
from statistics import mean, median

from attrs import frozen
from measuring import parser_for, positive, rate

from shipwreck.bots.catalogue import make_bot
from shipwreck.cli.opening import open_scenario
from shipwreck.cli.workers import each_seed
from shipwreck.rules.campaign.events import BattleBegan
from shipwreck.rules.campaign.game import start
from shipwreck.rules.campaign.scenario import Scenario
from shipwreck.rules.events import UMPIRE, Seat

OPPONENTS = ("random", "scripted", "admiral")


@frozen
class Record:
    admiral: Seat
    winner: Seat | None
    battles: int
    missions: tuple[tuple[str, bool], ...]
    """Each that a side held, and whether it earned points."""
    seconds: tuple[float, ...]
    """For each of the admiral's turns, the processor time taken by all of its answers."""


def play(scenario: Scenario, opponent: str, seed: int) -> Record:
    """Plays one game. The admiral takes the first side on even seeds, and the second on odd ones."""
    game, admiral = start(scenario, seed), scenario.setting.seats[seed % 2]
    bots = {
        seat: make_bot(game, seat, "admiral" if seat == admiral else opponent) for seat in game.state.seats
    }
    seconds = [0.0] * scenario.setting.turns
    while asking := game.asking():
        view, began = game.view(asking[0].seat), time.process_time()
        decision = bots[view.seat].decide(view)
        seconds[view.turn - 1] += (time.process_time() - began) * (view.seat == admiral)
        game.answer(view.seat, decision.text)
    view = game.view(UMPIRE)
    earned = {(award.side, award.mission) for award in view.awards if award.points > 0}
    missions = tuple((m.id, (f.side, m.id) in earned) for f in view.fleets for m in f.missions if m.goal)
    battles = sum(isinstance(entry.event, BattleBegan) for entry in view.log)
    return Record(admiral, view.leader, battles, missions, tuple(seconds))


def print_ladder(opponent: str, records: Sequence[Record], seats: Sequence[Seat]) -> None:
    wins = Counter(record.admiral for record in records if record.winner == record.admiral)
    draws = sum(record.winner is None for record in records)
    print(f"admiral against {opponent}: wins {rate(wins.total(), len(records))}, {draws} drawn")
    for seat in seats:
        print(f"  as {seat}: {rate(wins[seat], sum(record.admiral == seat for record in records))}")


def print_balance(records: Sequence[Record], seats: Sequence[Seat]) -> None:
    wins = Counter(record.winner for record in records if record.winner)
    print(f"admiral against admiral: {wins.total()} of {len(records)} decided")
    for seat in seats:
        print(f"  {seat} wins {rate(wins[seat], wins.total())}")
    battles = [record.battles for record in records]
    print(f"  battles a game: median {median(battles):g}, mean {mean(battles):.1f}")
    tries = Counter(each for record in records for each in record.missions)
    for mission in sorted({mission for mission, _ in tries}):
        scored, failed = tries[mission, True], tries[mission, False]
        print(f"  {mission} scores {rate(scored, scored + failed)}")


def print_times(results: Mapping[str, Sequence[Record]]) -> None:
    times = [1000 * each for records in results.values() for record in records for each in record.seconds]
    print(f"planning a turn: mean {mean(times):.1f} ms, worst {max(times):.0f} ms, over {len(times)} turns")


def main() -> None:
    parser = parser_for(__doc__, "norwegian-sea")
    parser.add_argument("--games", type=positive, default=400, help="for each pairing")
    parser.add_argument("--against", nargs="+", choices=OPPONENTS, default=OPPONENTS)
    given = parser.parse_args()
    scenario = open_scenario(given.scenario, ("battles=auto",))
    seeds, results = range(given.seed, given.seed + given.games), {}
    print(f"{scenario.setting.name}, seeds {seeds[0]} to {seeds[-1]}, with 95% Wilson intervals")
    for opponent in given.against:
        with each_seed(partial(play, scenario, opponent), seeds, given.jobs) as records:
            results[opponent] = list(records)
        if opponent == "admiral":
            print_balance(results[opponent], scenario.setting.seats)
        else:
            print_ladder(opponent, results[opponent], scenario.setting.seats)
    print_times(results)


if __name__ == "__main__":
    main()
