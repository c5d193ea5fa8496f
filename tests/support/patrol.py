"""A small sea for the patrol, and a way to play on it with loaded dice."""

from collections import defaultdict
from datetime import date, timedelta
from functools import cache

from attrs import evolve

from shipwreck.bots.catalogue import make_bot
from shipwreck.files.patrol.scenario import house_numbers
from shipwreck.files.scenarios import find_scenario, load_scenario
from shipwreck.rules.board import Board, Grid, Layout, Terrain
from shipwreck.rules.events import PLAYER, Rolled
from shipwreck.rules.game import Game
from shipwreck.rules.patrol.breakdowns import Version
from shipwreck.rules.patrol.game import RULES
from shipwreck.rules.patrol.house import Task
from shipwreck.rules.patrol.scenario import (
    Airfield,
    Assignment,
    AttackRules,
    Command,
    Options,
    Place,
    Scenario,
    ShippingLane,
    Theatre,
)
from shipwreck.rules.patrol.shipping import Force, Vessel
from shipwreck.rules.patrol.state import Alertness, Call
from shipwreck.rules.referee import Referee

SHIPPED = ("empire-waters", "sugar-boat", "mindanao", "career", "breakdown-log")
BASE, STATION = Place("Haven", ("A2",)), Place("Narrows", ("E2",))
# Twelve squares by three, with land at L3.
BOARD = Board(Layout(Grid.SQUARE, 12, 3), (Terrain.DEEP,) * 35 + (Terrain.LAND,), ())
_LANE = ShippingLane("Coastal", ("E1", "E2", "E3", "F3"), 3)
_AREAS = {"batteries": 1, "radar": 2, "torpedoes": 5, "engines": 6}


@cache
def shipped(name):
    return load_scenario(find_scenario(name)).scenario


def scenario(
    *, task="hunt", sails=date(1943, 9, 6), type="fleet", radar=True, breakdowns="detailed", patrols=1, **sea
):
    """Haven is at A2 and the task at E2. `air=True` covers E2 alone, and `traffic=True` adds a lane.

    `harbour=True` makes E2 an enemy port. It plays the chart alone, unless `attack="captain"`.
    """
    lanes = (_LANE,) * sea.pop("traffic", False)
    airfields = (Airfield("Strip", STATION.at, 0),) * sea.pop("air", False)
    ports = (Place("Anchorage", STATION.spaces),) * sea.pop("harbour", False)
    theatre = Theatre(BOARD, (BASE,), ports, (STATION,), (), lanes, airfields)
    first = Assignment(sails, BASE, Task(task), STATION, Command("Tester", type, radar))
    assignments = (first, *[evolve(first, boat=None)] * (patrols - 1))
    options = Options(Version(breakdowns), AttackRules(sea.pop("attack", "chart")))
    return Scenario("Drill", "", theatre, assignments, house_numbers(), options, **sea)


def new_game(chosen, seed=1):
    return Game(RULES, RULES.begin(chosen), seed)


def bot_answers(game, name):
    """Plays to the end, giving each answer just before it is made."""
    bot = make_bot(game, PLAYER, name)
    while not game.over:
        text = bot.decide(game.view(PLAYER)).text
        yield text
        game.answer(PLAYER, text)


def force(ships, track, sailed, *, id=99, kind=0, hours_a_hex=10_000):
    vessels = tuple(Vessel(house_numbers().ship(name)) for name in ships.split())
    return Force(id, kind, vessels, tuple(track.split()), sailed, hours_a_hex)


def with_forces(game, *forces, rules=RULES):
    patrol = evolve(game.state.patrol, forces=(*game.state.patrol.forces, *forces))
    return Game(rules, evolve(game.state, patrol=patrol), game.seed)


class Drill(Referee):
    """A patrol that begins on station at midnight. Unloaded dice find nothing and break nothing."""

    def __init__(self, hour=0, **details):
        self.events, self.asked, self.calls = [], [], []
        self._dice, self._answer, self.intent = defaultdict(list), None, "attack"
        self.answers = {}
        self.state = RULES.begin(scenario(**details))
        self.step()
        if self.state.patrol:
            self.set(at=STATION.at, course=(), now=self.boat.now + timedelta(hours=hour))
            self._change(calls=())

    def roll(self, table, audience, *, by="", subject="", modifiers=()):
        usual = 1 if table.rule in ("simple", "detailed") else table.sides
        face = self._dice[table.id].pop(0) if self._dice[table.id] else usual
        rolled = Rolled(table, face if isinstance(face, tuple) else (face,) * table.dice, modifiers)
        self.events.append(rolled)
        return rolled.band.result

    def ask(self, question):
        self.asked.append(question)
        usual = self.answers.get(question.kind, self.intent if question.kind == "contact" else "carry on")
        text, self._answer = self._answer or usual, None
        return question.read(text)

    def tell(self, event, audience):
        self.events.append(event)

    @property
    def sortie(self):
        return self.state.patrol.sortie if self.state.patrol else self.state.record[-1]

    @property
    def boat(self):
        return self.sortie.boat

    def _change(self, **changes):
        self.state = evolve(self.state, patrol=evolve(self.state.patrol, **changes))

    def set(self, **changes):
        self._change(sortie=evolve(self.sortie, boat=evolve(self.boat, **changes)))
        return self

    def load(self, **dice):
        """Faces for the coming rolls, by table: `sight_day=3`, or a list for several."""
        for table, faces in dice.items():
            self._dice[table.replace("_", "-")] += faces if isinstance(faces, list) else [faces]
        return self

    def says(self, **answers):
        """What the captain answers from now on, by the kind of question."""
        self.answers |= answers
        return self

    def alerted(self, points, hunters_at=None):
        self._change(alertness=(Alertness(STATION.name, points, STATION.at, hunters_at),))
        return self

    def place(self, ships="freighter", track="E2 E3", **details):
        self._change(forces=(*self.state.patrol.forces, force(ships, track, self.boat.now, **details)))
        return self

    def step(self, answer=None):
        self._answer = answer
        self.state = RULES.step(self.state, self)
        return self

    def order(self, text):
        self._change(calls=(Call.TIME,))
        self.step(text)
        return self._carry_on()

    def _carry_on(self):
        while (patrol := self.state.patrol) and (patrol.calls or patrol.sortie.ending):
            self.calls += patrol.calls
            self.step()
        return self

    def run(self, hours=3):
        for _ in range(hours // 3):
            if self.state.patrol:
                self.step()._carry_on()
        return self

    def attack(self, **dice):
        """One watch. Unless `dice` differ, the boat sights a force, gains position and goes unseen."""
        self._dice.clear()
        return self.load(**{"sight_day": 1, "sight_night": 1, "position": 1} | dice).run()

    def breaks(self, area, seriousness):
        """Checks now. The week is forgotten first, so that a test may stack breakdowns."""
        faults = self.boat.faults
        broken = (area,) if seriousness > 6 else ()
        self.set(faults=evolve(faults, broken=broken))
        self._change(sortie=evolve(self.sortie, weeks_checked=0))
        self.load(detailed_check=6, area_late=_AREAS[area], seriousness=seriousness - 3 * len(broken))
        return self.order("check now")

    def last(self, kind):
        return next(question for question in reversed(self.asked) if question.kind == kind)

    def told(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def rolled(self, table):
        return [each for each in self.told(Rolled) if each.table.id == table]
