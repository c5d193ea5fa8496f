"""Each side's panel on the battle screen: its orders for the turn, then what becomes of its damaged ships."""

from collections.abc import Callable, Collection, Mapping
from functools import partial

from shipwreck.art import theme
from shipwreck.play.campaign.battle_drafts import LEAVES, SCUTTLED, STAYS, SalvageDraft, TacticsDraft
from shipwreck.reports.campaign import forecast as words
from shipwreck.reports.words import capital, listed
from shipwreck.rules.campaign.battle.combat.forecast import Forecast
from shipwreck.rules.campaign.battle.combat.orders import Course, Fire
from shipwreck.ui.app import App
from shipwreck.ui.campaign.battle.sea_pane import NOTE
from shipwreck.ui.dialogs.basic import Dialog
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.kit.widgets import CHIP_HEIGHT, chip, choice, squeezed, tick_box

_CHIP, _LABEL = 26, 52
_FIRE = {Fire.NONE: "None", Fire.HALF: "Half salvos", Fire.FULL: "Full salvos"}
_PICKS = {
    "Target": ("Ships to fire at", "A click on a ship picks her too."),
    "Screen": ("Ships that the others screen", "Their escorts defend them, and take some of their hits."),
}


class _Ships(Dialog):
    width = 590

    def __init__(
        self,
        app: App,
        title: str,
        note: str,
        names: list[str],
        ticked: Callable[[], Collection[str]],
        toggle: Callable[[str], object],
        remarks: Callable[[], Mapping[str, str]],
    ) -> None:
        super().__init__(app, title, "Done")
        self._note, self._names, self._ticked, self._toggle = note, names, ticked, toggle
        self._remarks = remarks

    def draw_body(self, ui: Canvas, room: Box) -> None:
        ui.paragraph(room, self._note, colour=theme.MUTED)
        for name in self._names:
            row = room.top(30)
            ui.text(row.right(150), self._remarks().get(name, ""), NOTE, theme.MUTED, "right")
            tick_box(ui, row, name, name in self._ticked(), partial(self._toggle, name))


def _explained(ui: Canvas, room: Box, label: str, lead: str, notes: list[str]) -> Box:
    """Cuts off a row for chips, and writes under each chip's place what it would do."""
    row, under = room.top(_CHIP), room.top(17, 3)
    ui.text(row.left(_LABEL), label, theme.SMALL, theme.MUTED)
    ui.text(under.left(_LABEL), lead, NOTE, theme.MUTED)
    for box, note in zip(under.columns(len(notes), theme.XS), notes, strict=True):
        ui.text(box, note, NOTE, theme.TEXT, "centre")
    return row


class TacticsPanel:
    def __init__(self, app: App, draft: TacticsDraft, forecast: Callable[[], Forecast]) -> None:
        self._app, self.draft, self._forecast = app, draft, forecast

    def draw(self, ui: Canvas, room: Box) -> None:
        draft, forecast = self.draft, self._forecast()
        tactics, side = draft.tactics, draft.side
        courses = {course: capital(course) for course in Course}
        row = _explained(
            ui, room, "Course", "next", [words.range_words(forecast.ranges[each]) for each in courses]
        )
        choice(ui, row, side, courses, tactics.course, partial(draft.changes.__setitem__, "course"))
        hits = [words.hits_words(forecast.prospects[each]) for each in _FIRE]
        unseen = not draft.own and not forecast.hidden
        row = _explained(ui, room, "Fire", "expect", [hits[0], "not known", "not known"] if unseen else hits)
        choice(ui, row, side, _FIRE, tactics.fire, partial(draft.changes.__setitem__, "fire"))
        rows = {label: room.top(_CHIP, 3) for label in _PICKS}
        for label, what, names in (("Target", "targets", draft.enemy), ("Screen", "screened", draft.own)):
            ui.text(rows[label].left(_LABEL), label, theme.SMALL, theme.MUTED)
            press = partial(self._pick, label, what, names) if names else None
            chosen, row = getattr(tactics, what), rows[label]
            idle = what == "targets" and names and not unseen and not forecast.prospects[Fire.FULL]
            said = listed(chosen) or "Nothing" + " in reach" * bool(idle)
            if ui.width(said, theme.SMALL) > row.w - theme.S and len(chosen) > 1:
                said = squeezed(
                    ui, f"{chosen[0]} and {len(chosen) - 1} more", chosen[0], theme.SMALL, row.w - theme.M
                )
            chip(ui, row, said, False, press, f"{side}: {label}")

    def _pick(self, label: str, what: str, names: list[str]) -> None:
        title, note = _PICKS[label]
        self._app.open(
            _Ships(
                self._app,
                title,
                note,
                names,
                lambda: getattr(self.draft.tactics, what),
                partial(self.draft.toggle, what),
                self._prospects if what == "targets" else dict,
            )
        )

    def _prospects(self) -> dict[str, str]:
        prospects = self._forecast().prospects[self.draft.tactics.fire]
        return {each.target: words.prospect_words(each) for each in prospects}


class SalvagePanel:
    def __init__(self, draft: SalvageDraft) -> None:
        self.draft = draft

    def draw(self, ui: Canvas, room: Box) -> None:
        with ui.scrolling(f"salvage {self.draft.question.seat}", room) as rows:
            for name, fate in self.draft.fates.items():
                row = rows.top(CHIP_HEIGHT, theme.XS)
                labels = {STAYS: "Stays", LEAVES: "Leaves group"}
                labels |= {SCUTTLED: "Scuttle"} if name in self.draft.question.crippled else {}
                choice(
                    ui,
                    row.right(250, theme.S),
                    name,
                    labels,
                    fate,
                    partial(self.draft.fates.__setitem__, name),
                )
                ui.text(row, name)
