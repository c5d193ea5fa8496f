"""A small sea for the voyage, and a way to cross it with loaded dice."""

from itertools import pairwise

from attrs import evolve

from shipwreck.files.voyage.scenario import house_numbers
from shipwreck.rules.game import Game
from shipwreck.rules.procedures import DiceOnlyReferee
from shipwreck.rules.voyage.crossing import sail_through
from shipwreck.rules.voyage.fleet import read_fleet
from shipwreck.rules.voyage.game import RULES
from shipwreck.rules.voyage.plan import Plan, read_plan
from shipwreck.rules.voyage.routes import lay_route
from shipwreck.rules.voyage.scenario import Options, Scenario
from shipwreck.rules.zones import Port, Zone, ZoneChart

SAFE = 6
_MAIN = ("Sound", "Bight", "Narrows", "Gulf")
# Four zones in a row, a longer way round by the Deep, and a Lake that joins nothing.
_PORTS = {"Home": "Sound", "Quay": "Sound", "Haven": "Bight", "Far": "Gulf", "Mere": "Lake"}
CHART = ZoneChart(
    (1, 1),
    tuple(Zone(name, (), (0, 0)) for name in (*_MAIN, "Deep", "Lake")),
    tuple(Port(name, (0, 0), zone) for name, zone in _PORTS.items()),
    (*pairwise(_MAIN), ("Bight", "Deep"), ("Deep", "Narrows")),
)
PLAN = Plan(read_fleet("XT=10"), nav=0, ap=4, loyalty=7, troops=0, route=lay_route(CHART, "Home", (), "Far"))


def scenario(plan="sail", **options):
    return Scenario("Test", "", CHART, read_plan(plan, PLAN, CHART), house_numbers(), Options(**options))


def new_game(seed, plan="sail", **options):
    return Game(RULES, RULES.begin(scenario(plan, **options)), seed)


class LoadedDice(DiceOnlyReferee):
    """Has no dice but those it is given, and keeps what it is told."""

    def __init__(self, faces):
        super().__init__("", faces)
        self.told = []

    def roll(self, table, audience, **details):
        assert self.unused, f"No die is left for '{table.id}'."
        return super().roll(table, audience, **details)

    def tell(self, event, audience):
        self.told.append(event)


def sail(plan, *faces, base=None, **options):
    """The end of a voyage that uses exactly these dice, and its events."""
    setting = evolve(base, options=Options(**options)) if base else scenario(plan, **options)
    dice = LoadedDice(faces)
    passage = sail_through(setting.plan, setting, dice)
    assert not dice.unused
    return passage, dice.told
