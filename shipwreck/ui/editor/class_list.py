"""The ship classes, by navy and type, each with its picture and its ratings."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import groupby

from shipwreck.art import theme
from shipwreck.art.counters import silhouette
from shipwreck.files.campaign.scenario_draft import ScenarioDraft
from shipwreck.files.campaign.ship_types import TYPES, type_of
from shipwreck.reports.campaign.names import class_summary
from shipwreck.ui.app import App
from shipwreck.ui.dialogs.basic import Dialog
from shipwreck.ui.editor.entries import grid
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas, Control
from shipwreck.ui.kit.widgets import caption, chip

OWN, PLAIN = "This scenario's", "Plain ships"


class ClassShelf:
    """Opens at the side's navy. Without a side, it opens at the scenario's own classes if it has any."""

    def __init__(self, draft: ScenarioDraft, side: str | None, choose: Callable[[str], object]) -> None:
        self._draft, self._side, self._choose = draft, side, choose
        self.shelf = ""

    def _shelves(self) -> Mapping[str, list[str]]:
        roster = self._draft.roster
        own = roster.sides[self._side or next(iter(roster.sides))]
        navies = sorted(roster.navies.values(), key=lambda navy: navy.period != roster.period.id)
        shelves = {navy.name: list(navy.classes) for navy in navies}
        shelves |= {PLAIN: list(roster.period.plain), OWN: self._draft.own_classes}
        if self.shelf not in shelves:
            self.shelf = OWN if shelves[OWN] and not self._side else own.name if own else PLAIN
        return shelves

    def draw(self, ui: Canvas, room: Box) -> None:
        shelves, classes = self._shelves(), self._draft.classes(self._side)
        for name, box in zip(shelves, grid(room, 5), strict=False):
            chip(ui, box, name, name == self.shelf, partial(setattr, self, "shelf", name), f"Shelf: {name}")
        types = {id: type_of(classes[id], classes) for id in shelves[self.shelf] if id in classes}
        if not types:
            ui.paragraph(room, "It has none of its own yet.", colour=theme.MUTED)
        for type, ids in groupby(sorted(types, key=lambda id: TYPES.index(types[id])), types.__getitem__):
            if self.shelf != PLAIN:
                caption(ui, room, f"{classes[type].name}s")
            for id in ids:
                box = room.top(48, theme.XS)
                lit = ui.is_hovered(ui.add(Control(id, box, partial(self._choose, id))))
                if ui.shows(ui.rect(box)):
                    ui.fill(box, theme.HOVER if lit else theme.RAISED, 6)
                    row = box.inset(theme.M, 2)
                    ui.picture(
                        silhouette(classes[id].picture, ui.px(100), theme.TEXT), row.left(100, theme.L)
                    )
                    ui.text(row.top(23), classes[id].name, theme.STRONG)
                    ui.text(row, class_summary(classes[id]), theme.SMALL, theme.MUTED)


class ClassList(Dialog):
    width = 1100

    def __init__(
        self,
        app: App,
        draft: ScenarioDraft,
        side: str | None,
        then: Callable[[str], object],
        title: str = "Which class?",
    ) -> None:
        super().__init__(app, title)
        self._shelf = ClassShelf(draft, side, lambda id: self.attempt(partial(then, id)))

    def draw_body(self, ui: Canvas, room: Box) -> None:
        self._shelf.draw(ui, room)
