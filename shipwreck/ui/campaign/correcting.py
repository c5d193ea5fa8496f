"""The form for an umpire's correction."""

from collections.abc import Callable, Mapping
from enum import StrEnum
from functools import partial

from attrs import evolve

from shipwreck.art import theme
from shipwreck.reports.campaign.names import system_name
from shipwreck.reports.words import capital
from shipwreck.rules.campaign.corrections import REOPEN
from shipwreck.rules.campaign.forces import Fleet, Group
from shipwreck.rules.campaign.setting import Setting
from shipwreck.rules.campaign.ships import Damage, Ship
from shipwreck.rules.parsing import answer_name
from shipwreck.ui.app import App
from shipwreck.ui.dialogs.basic import Dialog, Pick
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.kit.widgets import BUTTON_HEIGHT, CHIP_HEIGHT, Field, button, choice, stepper


class Job(StrEnum):
    MOVE = "Move a group"
    SHIP = "Change a ship"
    SCORE = "Adjust the score"
    RESULT = "Reopen a result"


_NOTES = {
    Job.MOVE: "The enemy is told that a group was moved, but not which or where.",
    Job.SHIP: "The enemy is told that a ship's record was changed, but not which or how.",
    Job.SCORE: "The enemy is told that your score was changed, and learns by how much when the game ends.",
    Job.RESULT: "Play goes back to the last battle that was settled on the tabletop, for its result to be "
    "entered again. All that has happened since is taken back, and both sides are told.",
}


class Correcting(Dialog):
    width = 640

    def __init__(
        self, app: App, setting: Setting, fleet: Fleet | None, correct: Callable[[str], object]
    ) -> None:
        """`fleet` is that of the side which has the screen to itself, if one has."""
        super().__init__(app, "Umpire's correction", onward="Make the correction")
        self._setting, self._fleet, self._correct = setting, fleet, correct
        self._jobs = [Job.RESULT] if not fleet else list(Job) if fleet.groups else [Job.SCORE, Job.RESULT]
        self._group = fleet.groups[0] if fleet and fleet.groups else None
        self._ship = self._group.ships[0] if self._group else None
        self._take_up(self._jobs[0])

    def _take_up(self, job: Job) -> None:
        self._job, self._field, self.problem = job, Field(most=8), ""

    def draw_body(self, ui: Canvas, room: Box) -> None:
        fleet, jobs = self._fleet, {job: job.value for job in self._jobs}
        choice(ui, room.top(CHIP_HEIGHT, theme.M), "Correction", jobs, self._job, self._take_up)
        if self._job is Job.MOVE and fleet and self._group:
            groups = {_whereabouts(group): group for group in fleet.groups}
            self._draw_picker(ui, room, "Group", _whereabouts(self._group), groups, "_group")
            self._field.draw(ui, _row(ui, room, "Move it to"), "Space", "A space, such as E5")
        elif self._job is Job.SHIP and fleet and self._ship:
            self._draw_picker(ui, room, "Ship", self._ship.name, {s.name: s for s in fleet.ships}, "_ship")
            self._draw_ship(ui, room, self._ship)
        elif self._job is Job.SCORE:
            self._field.draw(ui, _row(ui, room, "Points"), "Points", "Such as +3 or -1")
        ui.paragraph(room, _NOTES[self._job], colour=theme.MUTED)
        if not fleet:
            text = "To correct its groups, ships or score, a side opens this form behind its own curtain."
            ui.paragraph(room, text, colour=theme.MUTED)

    def _draw_picker(
        self, ui: Canvas, room: Box, title: str, now: str, among: Mapping[str, object], keep: str
    ) -> None:
        options = [(label, partial(setattr, self, keep, each)) for label, each in among.items()]
        button(ui, _row(ui, room, title), now, lambda: self.app.open(Pick(self.app, title, options)))

    def _draw_ship(self, ui: Canvas, room: Box, ship: Ship) -> None:
        def load(magazine: str, rounds: int) -> None:
            self._ship = evolve(ship, ammunition=ship.ammunition.with_rounds(magazine, rounds))

        def harm(damage: Damage) -> None:
            self._ship = evolve(ship, damage=damage)

        levels = {damage: capital(damage) for damage in Damage}
        choice(ui, _row(ui, room, "Damage"), "Damage", levels, ship.damage, harm)
        for magazine, most in self._setting.shown(ship).ship_class.ammunition.kinds.items():
            box = _row(ui, room, f"{capital(system_name(magazine))} left")
            stepper(ui, box, magazine, ship.ammunition[magazine], most, partial(load, magazine))

    def accept(self) -> None:
        if self._job is Job.MOVE and self._group:
            self._correct(f"move {answer_name(self._group.name)}: {self._field.text}")
        elif self._job is Job.SHIP and (ship := self._ship):
            rounds = "".join(f", {name} {ship.ammunition[name]}" for name in ship.ship_class.ammunition.kinds)
            self._correct(f"ship {answer_name(ship.name)}: {ship.damage}{rounds}")
        elif self._job is Job.SCORE and self._fleet:
            self._correct(f"score {self._fleet.side}: {self._field.text}")
        else:
            self._correct(REOPEN)


def _whereabouts(group: Group) -> str:
    return f"{group.at}: {group.name}"


def _row(ui: Canvas, room: Box, label: str) -> Box:
    row = room.top(BUTTON_HEIGHT, theme.S)
    ui.text(row.left(170), label)
    return row.inset(theme.XS, 0)
