"""The captain's orders: a course, standing orders, and when to be called again."""

import re
from datetime import timedelta
from typing import Any

from attrs import evolve, fields, frozen

from shipwreck.rules.board import Space
from shipwreck.rules.errors import Illegal, Unreadable, suggest
from shipwreck.rules.events import PLAYER, PUBLIC
from shipwreck.rules.parsing import (
    after_keyword,
    find_named,
    fold_name,
    fold_number,
    pick_named,
    read_spaces,
    split_commas,
    split_lines,
)
from shipwreck.rules.patrol import events as e
from shipwreck.rules.patrol.boat import Contacts, Orders
from shipwreck.rules.patrol.breakdowns import WEEK
from shipwreck.rules.patrol.navigation import lay_course, turned_home
from shipwreck.rules.patrol.scenario import Scenario
from shipwreck.rules.patrol.state import Call, Patrol, Sortie
from shipwreck.rules.patrol.tactics.questions import CARRY_ON as CARRY_ON
from shipwreck.rules.patrol.watch import make_check
from shipwreck.rules.referee import Question, Referee

HOME, CHASE, CHECK_NOW, STAY = "home", "chase", "check now", "stay"
MOST_DAYS = 30
_STANDING: dict[str, Any] = {f.name: f.type for f in fields(Orders) if f.type is not int}


@frozen
class ConnOrders:
    """What an answer to `Conn` means: the sortie with its new orders, and what to do at once."""

    sortie: Sortie
    check_now: bool = False
    chase: bool = False
    steered: bool = False
    """A course was given, though it may be the one that she has."""


def orders_text(orders: Orders, before: Orders) -> list[str]:
    """The lines that change one set of standing orders into another."""
    names = [
        field.name for field in fields(Orders) if getattr(orders, field.name) != getattr(before, field.name)
    ]
    return [f"{name.replace('_', ' ')} {getattr(orders, name)}" for name in names]


@frozen
class Conn(Question[ConnOrders]):
    """Asks the captain for orders. `calls` are the reasons for asking."""

    kind = "orders"
    scenario: Scenario
    sortie: Sortie
    calls: tuple[Call, ...]

    @property
    def prompt(self) -> str:
        return (
            "Your orders? 'course K10 M12', 'stay', 'wait 3', 'home', 'check now', or a standing order: "
            f"'speed standard' or 'depth by day'. '{CARRY_ON}' changes nothing."
        )

    @property
    def may_check(self) -> bool:
        return self.sortie.weeks_checked < self.sortie.week

    @property
    def choices(self) -> tuple[str, ...]:
        staying = not self.sortie.boat.returning
        usual = [HOME, CARRY_ON] if Call.FUEL in self.calls and staying else [CARRY_ON, *[HOME] * staying]
        return (*usual, *[CHASE] * bool(self.sortie.radar and staying), *[CHECK_NOW] * self.may_check)

    def read(self, text: str) -> ConnOrders:
        if not split_lines(text):
            raise Unreadable(f"The answer is empty. '{CARRY_ON}' changes nothing.")
        if sum(after_keyword("wait", line) is not None for line in split_lines(text)) > 1:
            raise Unreadable("'wait' is given twice. Keep one.")
        given = ConnOrders(evolve(self.sortie, call_at=None))
        for line in split_lines(text):
            given = self._read_line(given, line)
        return given

    def _read_line(self, given: ConnOrders, line: str) -> ConnOrders:
        sortie, word = given.sortie, fold_name(line)
        boat = sortie.boat
        if word == fold_name(CHECK_NOW):
            if not self.may_check:
                raise Illegal("This week's breakdown check has been made already.", "breakdowns")
            return evolve(given, check_now=True)
        if word == CHASE:
            self._check_free(sortie)
            if not sortie.radar:
                raise Illegal("There is nothing on the radar to chase.", "radar")
            return evolve(given, chase=True)
        if (days := after_keyword("wait", line)) is not None:
            until = boat.now + timedelta(days=_number(days, MOST_DAYS, "the days to wait"))
            return evolve(given, sortie=evolve(sortie, call_at=until))
        if word == HOME:
            boat = turned_home(boat, self.scenario, sortie.assignment.base)
        elif word == STAY or after_keyword("course", line) is not None:
            self._check_free(sortie)
            waypoints = () if word == STAY else self._waypoints(after_keyword("course", line) or "")
            boat = evolve(boat, course=lay_course(self.scenario, boat.at, waypoints))
            given = evolve(given, steered=True)
        elif word != fold_name(CARRY_ON):
            boat = evolve(boat, orders=_standing(boat.orders, line))
        return evolve(given, sortie=evolve(sortie, boat=boat))

    @staticmethod
    def _check_free(sortie: Sortie) -> None:
        if sortie.boat.returning:
            raise Illegal("The boat has turned for home, and that is for good.", "course")

    def _waypoints(self, text: str) -> list[Space]:
        theatre, waypoints = self.scenario.theatre, list[Space]()
        places = {p.name: p.at for p in (*theatre.areas, *theatre.landings, *theatre.ports, *theatre.bases)}
        for item in split_commas(text) or [""]:
            spaces, words = (
                ((at,), "") if (at := find_named(item, places)) else read_spaces(item, theatre.board)
            )
            if words or not spaces:
                raise Unreadable(
                    f"'{item}' is not a waypoint. Give spaces, or places. {suggest(item, places)}"
                )
            waypoints += spaces
        return waypoints


def _number(text: str, most: int, what: str) -> int:
    number = re.fullmatch(r"(?:day)?([0-9]{1,3})(?:days?)?", fold_number(text))
    if not number or not 1 <= int(number[1]) <= most:
        raise Unreadable(f"Give {what} as a number from 1 to {most}, not '{text}'.")
    return int(number[1])


def _standing(orders: Orders, line: str) -> Orders:
    if (day := after_keyword("check", line)) is not None:
        return evolve(orders, check_day=_number(day, WEEK, "the day of the week"))
    for name, options in _STANDING.items():
        if (value := after_keyword(name, line)) is not None:
            chosen = pick_named(value, {option.value: option for option in options}, f"a '{name}' order")
            return evolve(orders, **{name: chosen})
    known = [CARRY_ON, "course", STAY, "wait", HOME, CHASE, CHECK_NOW, "check day", *_STANDING]
    raise Unreadable(f"'{line}' is not an order. {suggest(line.split()[0], known)}")


def take_conn(patrol: Patrol, scenario: Scenario, referee: Referee) -> Patrol:
    before = patrol.boat
    given = referee.ask(Conn(PLAYER, scenario, patrol.sortie, patrol.calls))
    boat = given.sortie.boat
    changes = orders_text(boat.orders, before.orders)
    turns = boat.course != before.course or (given.steered and patrol.chasing is not None)
    if turns and not boat.returning:
        changes.append(f"course for {boat.course[-1]}" if boat.course else f"stay at {boat.at}")
    if changes:
        referee.tell(e.OrdersGiven("; ".join(changes)), PUBLIC)
    if boat.returning and not before.returning:
        referee.tell(e.TurnedHome(e.Reason.ORDERS), PUBLIC)
    if given.steered:
        patrol = evolve(patrol, off_harbour=None)
    if turns:
        patrol = evolve(patrol, off_station=False, chasing=None)
    if boat.orders.radar is Contacts.IGNORE and before.orders.radar is not Contacts.IGNORE:
        patrol = evolve(patrol, chasing=None)
    chasing = patrol.on_radar[0] if given.chase else patrol.chasing
    patrol = evolve(
        patrol, sortie=given.sortie, calls=(), orders_given=patrol.orders_given + 1, chasing=chasing
    )
    return make_check(patrol, boat.now, scenario, referee).calling(Call.CHECK) if given.check_now else patrol
