"""The least that a game can be: a boat, a question and a die."""

from typing import ClassVar

from attrs import evolve, frozen

from shipwreck.rules.dice import Band, Table
from shipwreck.rules.events import PLAYER, PUBLIC, Event
from shipwreck.rules.game import Rules
from shipwreck.rules.parsing import pick_named
from shipwreck.rules.referee import Question

WIND = Table("wind", "Wind", 6, (Band(3, 1, "light airs"), Band(6, 2, "a fresh breeze")), "wind")


@frozen
class Scenario:
    game: ClassVar[str] = "regatta"
    name: str
    about: str
    miles: int


@frozen
class Race:
    scenario: Scenario
    turn: int = 1
    sailed: int = 0
    over: bool = False
    revealed = False
    seats = (PLAYER,)

    @property
    def moment(self):
        return str(self.turn)


@frozen
class Sailed(Event):
    miles: int


@frozen
class Helm(Question[bool]):
    kind = "helm"
    prompt = "Sail on?"
    choices = ("sail", "retire")

    def read(self, text):
        return pick_named(text, {"sail": True, "retire": False}, "an order")


@frozen
class View:
    seat: str
    scenario: Scenario
    turn: int
    over: bool
    sailed: int
    log: tuple
    asking: tuple


def _step(race, referee):
    if not referee.ask(Helm(PLAYER)):
        return evolve(race, over=True)
    referee.tell(Sailed(miles := referee.roll(WIND, PUBLIC)), PUBLIC)
    sailed = race.sailed + miles
    return evolve(race, turn=race.turn + 1, sailed=sailed, over=sailed >= race.scenario.miles)


def _view(race, seat, log, asking):
    return View(seat, race.scenario, race.turn, race.over, race.sailed, log, asking)


RULES = Rules(Scenario.game, Race, Race, _step, _view, PLAYER)
