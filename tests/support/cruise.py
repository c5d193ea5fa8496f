"""Rodgers' cruise with loaded dice."""

from collections import defaultdict
from functools import cache

from attrs import evolve

from shipwreck.files.scenarios import find_scenario, load_scenario
from shipwreck.rules.cruise.events import Entered
from shipwreck.rules.cruise.game import RULES
from shipwreck.rules.events import PLAYER, Entry, Rolled
from shipwreck.rules.game import Game
from shipwreck.rules.referee import Referee

_QUIET = {"encounter": 3, "their-fire": 6}


@cache
def rodgers():
    return load_scenario(find_scenario("rodgers")).scenario


def new_game(seed):
    return Game(RULES, RULES.begin(rodgers()), seed)


class _Asked(Exception):
    pass


class Cabin(Referee):
    """Dice are given by table, as in `how_many=[3, 4]`. Any other roll goes the squadron's way."""

    def __init__(self, at=1, standing=None, **dice):
        self.state = evolve(RULES.begin(rodgers()), going=at).noting(**standing or {})
        self.events, self._dice, self._answers = [], defaultdict(list), []
        self.say(**dice)

    def say(self, *answers, **dice):
        """Plays on to the next question, and insists that every answer and die was used."""
        self._answers, self.question = list(answers), None
        self._dice.update({table.replace("_", "-"): list(faces) for table, faces in dice.items()})
        try:
            while not self.state.over:
                self.state = RULES.step(self.state, self)
        except _Asked:
            pass
        assert not self._answers
        assert not any(self._dice.values()), dict(self._dice)
        return self

    def roll(self, table, audience, *, by="", subject="", modifiers=()):
        given = self._dice[table.id]
        assert given or table.id != "paragraph", f"No die is given for '{table.title}'."
        faces = tuple(given.pop(0) if given else _QUIET.get(table.id, 1) for _ in range(table.dice))
        self.events.append(rolled := Rolled(table, faces, modifiers, by, subject))
        return rolled.band.result

    def ask(self, question):
        if not self._answers:
            self.question = question
            raise _Asked
        return question.read(self._answers.pop(0))

    def tell(self, event, audience):
        self.events.append(event)

    @property
    def view(self):
        log = [Entry(1, PLAYER, event) for event in self.events]
        return RULES.view(self.state, PLAYER, log, (self.question,) if self.question else ())

    @property
    def standing(self):
        return self.view.standing

    @property
    def read(self):
        return [event.number for event in self.told(Entered)]

    @property
    def rolls(self):
        return [event.table.id for event in self.told(Rolled)]

    def told(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def ship(self, name):
        return next(ship for ship in self.standing.ships if ship.name == name)
