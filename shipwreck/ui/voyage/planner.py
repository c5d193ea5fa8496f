"""In port: choosing a fleet and a route, with the odds in view. At a port of call, only the route."""

from functools import partial

from shipwreck.art import theme
from shipwreck.art.charts.camera import Camera
from shipwreck.play.voyage.plan_draft import PlanDraft
from shipwreck.reports.voyage.chart import draw_route, draw_track
from shipwreck.reports.voyage.narration import unit_codes
from shipwreck.reports.words import listed
from shipwreck.rules.voyage.plan import Plan
from shipwreck.rules.voyage.questions import Calling, Planning
from shipwreck.ui.dialogs.basic import Pick, Prompt
from shipwreck.ui.game.solo import SoloScene
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.kit.widgets import BUTTON_HEIGHT, CHIP_HEIGHT, MAIN_HEIGHT, button, choice, link
from shipwreck.ui.parts.bar import draw_name
from shipwreck.ui.parts.chart_pane import ChartHandlers, Pos
from shipwreck.ui.voyage.context import VoyageContext
from shipwreck.ui.voyage.muster import draw_muster
from shipwreck.ui.voyage.odds_panel import draw_odds
from shipwreck.ui.voyage.playback import VoyagePlayback
from shipwreck.ui.voyage.shipyard import Shipyard

_REACH = 12
"""A click within so many points of a port means the port, and not its zone."""
_HINT = "Click a port to choose it, or a zone to pass through it. Click again to drop a zone or a call."


def _summary(plan: Plan, other: Plan) -> str:
    """Its route, and whatever else sets it apart from the other."""
    route = plan.route
    numbers = {"Nav": "nav", "AP": "ap", "loyalty": "loyalty", "troops": "troops"}
    differences = [unit_codes(plan.fleet)] * (plan.fleet != other.fleet) + [
        f"{label} {getattr(plan, name)}"
        for label, name in numbers.items()
        if getattr(plan, name) != getattr(other, name)
    ]
    way = f"{route.start} to {route.end}" + (
        f" by {listed(route.via)}" if route.via else ", the shortest way"
    )
    return " · ".join([*differences, way])


class Planner(SoloScene[VoyageContext, VoyagePlayback]):
    guard = 0.4

    def __init__(self, context: VoyageContext, playback: VoyagePlayback) -> None:
        super().__init__(context, playback)
        question = context.now.question
        assert isinstance(question, Planning | Calling)
        self.draft = draft = PlanDraft(context.match, question)
        self._shipyard = Shipyard(draft) if isinstance(question, Planning) else None
        self._uses = {"Sail to": draft.sail_to, "Call at": draft.toggle}
        if self._shipyard:
            self._uses["Start from"] = draft.start_from
        self._use = "Sail to"
        context.chart.cursor = draft.plan.route.zones[0]

    @property
    def moving(self) -> bool:
        return self.context.forecaster.busy

    def draw(self, ui: Canvas) -> None:
        context, draft, route = self.context, self.draft, self.draft.plan.route
        title = "Plan the voyage" if self._shipyard else f"In port at {route.start}"
        note = "Choose a fleet and a route" if self._shipyard else "Sail on, change the route, or stay"
        room = context.draw_frame(ui, "Plan" if self._shipyard else "Crossing", title, note)
        left, right = room.left(256, theme.M), room.right(330, theme.M)
        undo, redo = left.bottom(BUTTON_HEIGHT, theme.S).columns(2, theme.S)
        if self._shipyard:
            self._shipyard.draw(ui, left)
        else:
            stay = left.bottom(BUTTON_HEIGHT, theme.S)
            draw_muster(ui, left, self.playback)
            button(ui, stay, "End the voyage here", partial(context.say, "stay"), "E")
        button(ui, undo, "Undo", draft.undo if draft.can_undo else None, "Ctrl+Z")
        button(ui, redo, "Redo", draft.redo if draft.can_redo else None, "Ctrl+Y")
        tools, notes = room.bottom(BUTTON_HEIGHT, theme.XS), room.bottom(64, theme.XS)
        self._draw_chart(ui, room)
        self._draw_notes(ui, notes)
        self._draw_tools(ui, tools)
        sail = right.bottom(MAIN_HEIGHT, theme.S)
        self._draw_keeping(ui, right.bottom(BUTTON_HEIGHT, theme.S))
        plans = [draft.plan, draft.kept] if draft.kept else [draft.plan]
        draw_odds(ui, right, plans, context.forecaster.odds(*plans))
        button(ui, sail, f"Sail for {route.legs[0].end}", partial(context.say, draft.text), main=True)

    def _draw_chart(self, ui: Canvas, box: Box) -> None:
        chart, draft = self.context.scenario.chart, self.draft

        def mark(camera: Camera) -> None:
            draw_track(ui.surface, camera, self.playback.track, self.playback.log)
            if draft.kept:
                draw_route(ui.surface, camera, chart, draft.kept.route, theme.RED, solid=False)
            draw_route(ui.surface, camera, chart, draft.plan.route, theme.BLUE, solid=True)

        self.context.chart.draw(ui, box, mark, handlers=ChartHandlers(self._click))

    def _draw_notes(self, ui: Canvas, room: Box) -> None:
        plan, kept, refusal = self.draft.plan, self.draft.kept, self.draft.refusal
        if refusal:
            ui.paragraph(room, str(refusal), colour=theme.WARNING, gap=0, most=2)
            if refusal.rule:
                rule = partial(self.context.open_rule, refusal.rule)
                link(ui, room.top(20), f"Read the rule: {refusal.rule}", rule)
            return
        draw_name(ui, room.top(21), _summary(plan, kept or plan), theme.BLUE, theme.BODY, theme.BLUE.pale)
        if kept:
            draw_name(ui, room.top(21), _summary(kept, plan), theme.RED, theme.BODY, theme.RED.pale)
        ui.text(room.top(21), _HINT, theme.SMALL, theme.MUTED)

    def _draw_tools(self, ui: Canvas, row: Box) -> None:
        uses = row.left(220, theme.S).centred(220, CHIP_HEIGHT)
        choice(ui, uses, "Port", {use: use for use in self._uses}, self._use, partial(setattr, self, "_use"))
        ports, typed, shortest = row.columns(3, theme.S)
        button(ui, ports, "List ports", self._list_ports, "P")
        button(ui, typed, "Type a route", self._ask_route, "T")
        button(ui, shortest, "Shortest", self.draft.straighten if self.draft.plan.route.via else None, "S")

    def _draw_keeping(self, ui: Canvas, row: Box) -> None:
        draft = self.draft
        if not draft.kept:
            button(ui, row, "Keep this plan, to compare", draft.keep, "K")
            return
        keep, swap, forget = row.columns(3, theme.S)
        button(ui, keep, "Keep", draft.keep if draft.kept != draft.plan else None, "K")
        button(ui, swap, "Swap", draft.swap if draft.kept != draft.plan else None, "W")
        button(ui, forget, "Forget", draft.forget, "F")

    def _click(self, zone: str, pos: Pos | None) -> None:
        camera = self.context.chart.camera
        ports = self.context.scenario.chart.ports
        away = {port.name: camera.point(port.at).distance_to(pos) for port in ports} if pos else {}
        if away and min(away.values()) <= _REACH * camera.scale:
            port = min(away, key=away.__getitem__)
            (self.draft.toggle if port in self.draft.plan.route.calls else self._uses[self._use])(port)
        else:
            self.draft.toggle(zone)

    def _list_ports(self) -> None:
        names = sorted(port.name for port in self.context.scenario.chart.ports)
        options = [(name, partial(self._uses[self._use], name)) for name in names]
        self.context.app.open(Pick(self.context.app, f"{self._use} which port?", options))

    def _ask_route(self) -> None:
        text = (
            "Name any zones and ports of call, in order, and then the destination. Divide them with commas."
        )
        self.context.app.open(
            Prompt(
                self.context.app, "Type a route", text, "Lay it", lambda way: self.draft.type(f"route {way}")
            )
        )
