"""A captain's half-made orders: a course, standing orders, and when to be called."""

from functools import lru_cache

from attrs import evolve, frozen

from shipwreck.play.draft import Draft
from shipwreck.play.match import Match
from shipwreck.rules.board import Space
from shipwreck.rules.parsing import after_keyword, split_lines
from shipwreck.rules.patrol.conn import CARRY_ON, STAY, Conn, orders_text
from shipwreck.rules.patrol.navigation import Passage, passage
from shipwreck.rules.patrol.state import Service, Sortie
from shipwreck.rules.patrol.view import PatrolView


@frozen
class _Lines:
    standing: tuple[str, ...] = ()
    waypoints: tuple[Space, ...] | None = None
    """None keeps the present course, and an empty tuple stays here."""
    wait: int = 0
    """Days until the captain is called, or 0 for when needed."""

    @property
    def text(self) -> str:
        course = (
            []
            if self.waypoints is None
            else [f"course {' '.join(self.waypoints)}" if self.waypoints else STAY]
        )
        return "; ".join([CARRY_ON, *self.standing, *course, *[f"wait {self.wait}"] * bool(self.wait)])


class OrdersDraft(Draft[_Lines]):
    def __init__(self, match: Match[Service, PatrolView], question: Conn) -> None:
        self.question, self._planned = question, lru_cache(maxsize=2)(self._plan)
        super().__init__(match, question.seat, _Lines())

    @property
    def text(self) -> str:
        return self.now.text

    @property
    def sortie(self) -> Sortie:
        """The patrol as these orders would leave it."""
        return self._planned(self.text)[0]

    @property
    def passage(self) -> Passage:
        """What the course would cost."""
        return self._planned(self.text)[1]

    def _plan(self, text: str) -> tuple[Sortie, Passage]:
        sortie = self.question.read(text).sortie
        return sortie, passage(sortie.boat, self.question.scenario, sortie.assignment.base)

    def parse(self, text: str) -> _Lines:
        orders = self.question.read(f"{self.text}; {text}").sortie.boat.orders
        lines = evolve(self.now, standing=tuple(orders_text(orders, self.question.sortie.boat.orders)))
        for line in split_lines(text):
            if line == STAY:
                lines = evolve(lines, waypoints=())
            elif course := after_keyword("course", line):
                lines = evolve(lines, waypoints=tuple(course.split()))
            elif (days := after_keyword("wait", line) or "").isdecimal():
                lines = evolve(lines, wait=int(days))
        return lines

    def add_waypoint(self, space: Space) -> None:
        """Raises a `Refusal` if the boat cannot go there."""
        self.type(f"course {' '.join((*(self.now.waypoints or ()), space))}")

    def drop_waypoint(self) -> None:
        self.push(evolve(self.now, waypoints=(self.now.waypoints or ())[:-1] or None))

    def call_after(self, days: int) -> None:
        self.push(evolve(self.now, wait=days))
