"""Random games of the shipped scenarios, under random options, which must end in good order."""

from collections.abc import Iterator
from enum import StrEnum
from functools import cache
from pathlib import Path
from random import Random
from typing import Any, Literal, get_args, get_origin

from attrs import fields

from shipwreck.bots.catalogue import bot_levels, make_bot
from shipwreck.files.saves.format import Encoder, decode
from shipwreck.files.scenarios import find_scenario, load_scenario, shipped_scenarios, with_options
from shipwreck.reports.games import reporter
from shipwreck.rules.catalogue import start
from shipwreck.rules.events import UMPIRE, Seat
from shipwreck.rules.game import Game
from shipwreck.rules.real_dice import RealDice
from shipwreck.rules.voyage.fleet import Unit
from shipwreck.rules.voyage.plan import AP, LOYALTY, NAV
from shipwreck.rules.voyage.questions import Planning

from .campaign_player import RandomPlayer
from .findings import Findings
from .invariants import AT_THE_END, check_the_board

AnyGame = Game[Any, Any]
_MOST_ANSWERS = 20_000
_REAL_DICE, _SAVED = 10, 50
"""One game in so many is played with real dice, and one in so many is saved, opened and put into words."""


@cache
def shipped(name: str) -> Any:
    return load_scenario(find_scenario(name)).scenario


@cache
def _scenarios(kind: str) -> list[Any]:
    """The shipped scenarios of one game, without the breakdown log, which has nothing to play."""
    scenarios = [shipped(each.id) for each in shipped_scenarios() if each.game == kind]
    return [each for each in scenarios if not getattr(each, "companion", False)]


def _values(kind: Any) -> tuple[object, ...]:
    if get_origin(kind) is Literal:
        return get_args(kind)
    return tuple(each.value for each in kind) if issubclass(kind, StrEnum) else (False, True)


def random_game(kind: str, seed: int) -> AnyGame:
    dice = Random(f"{kind}|{seed}")
    scenario = dice.choice(_scenarios(kind))
    if options := getattr(getattr(scenario, "setting", scenario), "options", None):
        chosen = {each.name: dice.choice(_values(each.type)) for each in fields(type(options))}
        scenario = with_options(scenario, chosen)
    return start(scenario, seed, real_dice=seed % _REAL_DICE == 1)


def _plan(question: Planning, dice: Random) -> str:
    fleet = ", ".join(f"{unit}={dice.randint(unit is Unit.T, dice.choice([1, 3, 40]))}" for unit in Unit)
    numbers = (f"{each.name} {dice.randint(each.least, each.most)}" for each in (NAV, AP, LOYALTY))
    route = dice.choice(question.plans).route.text
    return "; ".join([f"fleet {fleet}", *numbers, f"troops {dice.randrange(5000)}", route])


def random_answer(game: AnyGame, seat: Seat, dice: Random) -> str:
    match question := game.asking(seat)[0]:
        case RealDice(table=table):
            return " ".join(str(dice.randint(1, table.sides)) for _ in range(table.dice))
        case Planning():
            return _plan(question, dice)
    if game.rules.game == "campaign":
        return RandomPlayer(dice.getrandbits(32)).answer_for(game, seat)
    return make_bot(game, seat, "random").decide(game.view(seat)).text


def random_answers(game: AnyGame, seed: int) -> Iterator[tuple[Seat, str]]:
    """Yields seats and random answers. Give each to the game before taking the next."""
    dice = Random(seed)
    while not game.over:
        seat = dice.choice(game.asking()).seat
        yield seat, random_answer(game, seat, dice)


def play_to_the_end(game: AnyGame, seed: int) -> int:
    """Plays a game at random, checking the invariants. Returns the number of answers."""
    answers = 0
    for answers, answer in enumerate(random_answers(game, seed), 1):
        assert answers < _MOST_ANSWERS, "The game does not end."
        game.answer(*answer)
        if game.rules.game == "campaign":
            check_the_board(game.view(UMPIRE))
    assert not game.asking()
    AT_THE_END[game.rules.game](game.view(UMPIRE))
    return answers


def _check_the_save(game: AnyGame) -> None:
    opened, _ = decode(Path("game.json"), Encoder(game).encode())
    assert (opened.state, opened.past) == (game.state, game.past)
    show, view = reporter(game.rules.game), opened.view(UMPIRE)
    assert show.json(view)["over"]
    assert show.text(view, None)


def play_games(kind: str, seeds: range) -> Findings:
    found = Findings()
    for seed in seeds:
        with found.trying(f"The {kind} with seed {seed}"):
            game = random_game(kind, seed)
            found.counts["answers"] += play_to_the_end(game, seed)
            if seed % _SAVED == 0:
                _check_the_save(game)
            found.counts.update(("games", f"outcome: {bot_levels(kind).outcome(game.view(UMPIRE))}"))
    return found
