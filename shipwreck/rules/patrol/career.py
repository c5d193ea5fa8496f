"""Sailing, coming home, scoring and refitting."""

from datetime import datetime, time, timedelta

from attrs import evolve, frozen

from shipwreck.rules.events import PLAYER, PUBLIC
from shipwreck.rules.parsing import pick_named
from shipwreck.rules.patrol.boat import Boat
from shipwreck.rules.patrol.events import PatrolEnded, Refit, Refitted, Sailed
from shipwreck.rules.patrol.navigation import lay_course
from shipwreck.rules.patrol.scenario import Assignment, Command, Scenario
from shipwreck.rules.patrol.shipping import put_to_sea
from shipwreck.rules.patrol.state import Ending, Patrol, Service, Sortie
from shipwreck.rules.patrol.story.naming import muster
from shipwreck.rules.patrol.watch import task_is_done
from shipwreck.rules.referee import Question, Referee

_FITTINGS = {Refit.RADAR: "radar", Refit.TANKS: "tanks", Refit.DRILL: "drilled"}


@frozen
class Points:
    tonnage: int
    reports: int
    task: int
    home: int

    @property
    def total(self) -> int:
        return self.tonnage + self.reports + self.task + self.home


def points(sortie: Sortie, scenario: Scenario) -> Points:
    house = scenario.house
    task = house.task(sortie.assignment.task).points * task_is_done(sortie, scenario)
    home = house.score.home * (sortie.ending is Ending.HOME and len(sortie.track) > 1)
    return Points(sortie.tons // house.score.tons_a_point, sortie.credit, task, home)


def set_out(service: Service, referee: Referee) -> Service:
    """Begin the next patrol. It starts at midnight, so that its days are calendar days."""
    scenario = service.scenario
    assignment = scenario.assignments[len(service.record)]
    command = service.command or assignment.boat
    assert command
    kind, base, place = scenario.house.boat(command.type), assignment.base, assignment.place
    now = datetime.combine(max(assignment.sails, service.ready or assignment.sails), time())
    torpedoes = kind.torpedoes * scenario.house.task(assignment.task).torpedo_share // 100
    boat = Boat(command, kind, now, base.at, torpedoes, course=lay_course(scenario, base.at, [place.at]))
    referee.tell(Sailed(now, command.name, base.name, base.at, assignment.task, place.name), PUBLIC)
    crew = muster(scenario.story, scenario.captain, referee) if scenario.story else None
    patrol = Patrol(Sortie(assignment, boat, now, (base.at,), crew=crew), put_to_sea(now, scenario, referee))
    return evolve(service, patrol=patrol, command=command, ready=None)


def come_home(service: Service, sortie: Sortie, ending: Ending, referee: Referee) -> Service:
    total = points(sortie, service.scenario).total
    referee.tell(PatrolEnded(ending, len(sortie.kills), sortie.tons, total), PUBLIC)
    record = (*service.record, sortie)
    over = not ending.returned or len(record) == len(service.scenario.assignments)
    return evolve(service, patrol=None, record=record, over=over)


@frozen
class Refitting(Question[Refit]):
    kind = "refit"
    command: Command
    assignment: Assignment

    @property
    def refits(self) -> tuple[Refit, ...]:
        wanting = (refit for refit, fitting in _FITTINGS.items() if not getattr(self.command, fitting))
        return (Refit.NONE, *wanting, Refit.RETIRE)

    @property
    def prompt(self) -> str:
        return f"{self.command.name} is bound for {self.assignment.place.name}. Choose a refit, or retire."

    @property
    def choices(self) -> tuple[str, ...]:
        return tuple(refit.value for refit in self.refits)

    def read(self, text: str) -> Refit:
        return pick_named(text, {refit.value: refit for refit in self.refits}, "one of the choices")


def refit(service: Service, referee: Referee) -> Service:
    """Ask for a refit, and set the date on which the boat is ready. A damaged boat takes longer."""
    last, days = service.record[-1], service.scenario.house.refits
    assignment = service.scenario.assignments[len(service.record)]
    command = assignment.boat or last.boat.command
    chosen = referee.ask(Refitting(PLAYER, command, assignment))
    referee.tell(Refitted(chosen), PUBLIC)
    if chosen in _FITTINGS:
        command = evolve(command, **{_FITTINGS[chosen]: True})  # type: ignore[arg-type]
    hurt = not assignment.boat and (last.boat.damaged or last.ending is Ending.WITHDREW)
    ready = last.boat.now.date() + timedelta(days=days.damaged_days if hurt else days.days)
    return evolve(service, command=command, ready=ready, over=chosen is Refit.RETIRE)
