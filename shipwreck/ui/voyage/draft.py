"""A plan that is being made: its changes, their undoing, and another plan kept for comparison."""

from contextlib import suppress

from attrs import evolve

from shipwreck.rules.errors import Refusal
from shipwreck.rules.parsing import answer_name
from shipwreck.rules.voyage.fleet import Fleet, Unit
from shipwreck.rules.voyage.plan import Plan
from shipwreck.rules.voyage.questions import Calling, Planning
from shipwreck.rules.voyage.routes import Route, lay_route
from shipwreck.ui.kit.history import History


class Draft:
    """Every change is put to the question, so the plan is always one that may sail."""

    def __init__(self, question: Planning | Calling) -> None:
        self.question = question
        self.offered = question.plans if isinstance(question, Planning) else (question.plan,)
        self.history = History[tuple[Plan, Plan | None]]((question.plan, next(iter(self.offered[1:]), None)))
        self.refusal: Refusal | None = None

    @property
    def plan(self) -> Plan:
        return self.history.now[0]

    @property
    def kept(self) -> Plan | None:
        return self.history.now[1]

    @property
    def answer(self) -> str:
        return self.plan.text if isinstance(self.question, Planning) else self.plan.route.text

    def order(self, text: str) -> None:
        """Raises a `Refusal` if the text is not accepted."""
        read = evolve(self.question, plan=self.plan).read(text)
        self._push(evolve(self.plan, route=read) if isinstance(read, Route) else read or self.plan, self.kept)

    def change(self, text: str) -> None:
        try:
            self.order(text)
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
        self._push(self.plan, self.plan)

    def swap(self) -> None:
        self._push(self.kept or self.plan, self.plan)

    def forget(self) -> None:
        self._push(self.plan, None)

    def undo(self) -> None:
        self.history.undo()
        self.refusal = None

    def redo(self) -> None:
        self.history.redo()
        self.refusal = None

    def _lay(self, start: str, via: tuple[str, ...], end: str) -> None:
        through = f"via {', '.join(map(answer_name, via))}; " if via else ""
        self.change(f"from {answer_name(start)}; {through}to {answer_name(end)}")

    def _push(self, plan: Plan, kept: Plan | None) -> None:
        self.history.push((plan, kept))
        self.refusal = None
