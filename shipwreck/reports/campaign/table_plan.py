"""How to set a battle out on the table, for the screen and for paper to draw alike."""

from cmath import phase, rect
from math import pi

from attrs import frozen

from shipwreck.art.charts.air_marks import way_of
from shipwreck.files.settings import Settings
from shipwreck.reports.words import counted
from shipwreck.rules.board import Heading
from shipwreck.rules.campaign.battle.sheet import BattleSheet
from shipwreck.rules.campaign.setting import Setting
from shipwreck.rules.events import Seat

NOTHING_IN_SIGHT = "Nothing in sight: submarines, on any bearing"
HULL = (1, 0.35 + 0.3j, -0.9 + 0.3j, -0.9 - 0.3j, 0.35 - 0.3j)
NEEDLE = (1, -0.6 + 0.4j, -0.25, -0.6 - 0.4j)
"""Outlines about the origin that point right. Multiply by a direction to turn them."""


@frozen
class Placing:
    """A side's groups that share a heading."""

    groups: str
    heading: Heading
    direction: complex
    """That heading on the diagram: 1 is to the right, and 1j is down."""


@frozen
class TablePlan:
    """The first side stands on the left and the second on the right, and north is turned to suit."""

    ends: tuple[tuple[Seat, tuple[Placing, ...]], ...]
    north: complex
    distance: str
    miles: str
    scale: str

    @property
    def rows(self) -> int:
        return max(1, *(len(placings) for _, placings in self.ends))


def table_plan(setting: Setting, sheet: BattleSheet, settings: Settings) -> TablePlan:
    """The sides are set so that they close. Submarines never turn the plan, so every sheet's plan agrees."""
    ahead = [sum(way_of(f.heading) for f in sheet.of(side) if f.is_surface) for side in setting.seats]
    closing = ahead[0] - ahead[1]
    turn = rect(1, -round(phase(closing) * 4 / pi) * pi / 4) if abs(closing) > 0.01 else 1
    ends = []
    for side in setting.seats:
        groups: dict[Heading, list[str]] = {}
        for force in sheet.of(side):
            groups.setdefault(force.heading, []).append(force.name)
        ends.append(
            (side, tuple(Placing(", ".join(names), h, way_of(h) * turn) for h, names in groups.items()))
        )
    distance = _length(sheet.miles * settings.table_length / settings.table_miles, settings)
    scale = f"{_length(settings.table_length, settings)} to {counted(settings.table_miles, 'mile')}"
    return TablePlan(tuple(ends), way_of(Heading.NORTH) * turn, distance, counted(sheet.miles, "mile"), scale)


def _length(amount: float, settings: Settings) -> str:
    number = f"{amount:,.1f}".removesuffix(".0")
    return f"{number} {'cm' if settings.table_unit == 'cm' else 'inch' if number == '1' else 'inches'}"
