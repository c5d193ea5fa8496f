"""A plan that is being made: its changes, their undoing, and another plan kept for comparison."""

from contextlib import suppress

from attrs import evolve

from shipwreck.play.draft import Draft
from shipwreck.play.match import Match
from shipwreck.rules.errors import Refusal
from shipwreck.rules.parsing import answer_name
from shipwreck.rules.voyage.fleet import Fleet, Unit
from shipwreck.rules.voyage.plan import Plan
from shipwreck.rules.voyage.questions import Calling, Planning
from shipwreck.rules.voyage.routes import Route, lay_route
from shipwreck.rules.voyage.state import Voyage
from shipwreck.rules.voyage.view import VoyageView


class PlanDraft(Draft[tuple[Plan, Plan | None]]):
    """The plan, and one kept to compare. Every change is put to the question, so the plan may always sail."""

    def __init__(self, match: Match[Voyage, VoyageView], question: Planning | Calling) -> None:
        self.question = question
        self.offered = question.plans if isinstance(question, Planning) else (question.plan,)
        self.refusal: Refusal | None = None
        super().__init__(match, question.seat, (question.plan, next(iter(self.offered[1:]), None)))

    @property
    def plan(self) -> Plan:
        return self.now[0]

    @property
    def kept(self) -> Plan | None:
        return self.now[1]

    @property
    def text(self) -> str:
        return self.plan.text if isinstance(self.question, Planning) else self.plan.route.text

    def parse(self, text: str) -> tuple[Plan, Plan | None]:
        read = evolve(self.question, plan=self.plan).read(text)
        return evolve(self.plan, route=read) if isinstance(read, Route) else read or self.plan, self.kept

    def push(self, version: tuple[Plan, Plan | None]) -> None:
        super().push(version)
        self.refusal = None

    def changed(self) -> None:
        super().changed()
        self.refusal = None

    def change(self, text: str) -> None:
        """As `type`, but a refusal is kept in `refusal` and not raised."""
        try:
            self.type(text)
        except Refusal as refusal:
            self.refusal = refusal

    def count(self, unit: Unit, number: int) -> None:
        self.change(f"fleet {Fleet.of({**self.plan.fleet.units, unit: number}).text}")

    def sail_to(self, port: str) -> None:
        route = self.plan.route
        # A scenario's waypoints were chosen for its own destination.
        via = () if any(route == plan.route for plan in self.offered) else route.via
        self._lay(route.start, tuple(place for place in via if place != port), port)

    def start_from(self, port: str) -> None:
        self._lay(port, (), self.plan.route.end)

    def straighten(self) -> None:
        self._lay(self.plan.route.start, (), self.plan.route.end)

    def toggle(self, place: str) -> None:
        """Drop a zone or port of call, or add it wherever it lengthens the route least."""
        route, chart = self.plan.route, self.question.chart
        if place in route.via:
            self._lay(route.start, tuple(each for each in route.via if each != place), route.end)
            return
        vias = [(*route.via[:n], place, *route.via[n:]) for n in reversed(range(len(route.via) + 1))]
        lengths = {}
        for via in vias:
            with suppress(Refusal):
                lengths[via] = len(lay_route(chart, route.start, via, route.end).zones)
        self._lay(route.start, min(lengths, key=lengths.__getitem__, default=vias[0]), route.end)

    def keep(self) -> None:
        self.push((self.plan, self.plan))

    def swap(self) -> None:
        self.push((self.kept or self.plan, self.plan))

    def forget(self) -> None:
        self.push((self.plan, None))

    def _lay(self, start: str, via: tuple[str, ...], end: str) -> None:
        through = f"via {', '.join(map(answer_name, via))}; " if via else ""
        self.change(f"from {answer_name(start)}; {through}to {answer_name(end)}")
