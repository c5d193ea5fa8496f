"""Sailing, coming home, scoring and refitting."""

from datetime import datetime, time, timedelta

from attrs import evolve, frozen

from shipwreck.rules.errors import Illegal
from shipwreck.rules.events import PLAYER, PUBLIC
from shipwreck.rules.parsing import fold_name, pick_named
from shipwreck.rules.patrol.boat import Boat
from shipwreck.rules.patrol.events import PatrolEnded, Refit, Refitted, Sailed
from shipwreck.rules.patrol.house import Task
from shipwreck.rules.patrol.navigation import lay_course, station
from shipwreck.rules.patrol.scenario import Assignment, Command, Scenario
from shipwreck.rules.patrol.shipping import put_to_sea
from shipwreck.rules.patrol.state import Ending, Patrol, Service, Sortie
from shipwreck.rules.patrol.story.naming import muster
from shipwreck.rules.patrol.story.postings import next_orders
from shipwreck.rules.patrol.story.review import review, true_tonnage
from shipwreck.rules.patrol.watch import task_is_done
from shipwreck.rules.referee import Question, Referee

_FITTINGS = {Refit.RADAR: "radar", Refit.TANKS: "tanks", Refit.DRILL: "drilled"}


@frozen
class Points:
    tonnage: int
    reports: int
    task: int
    home: int
    scenes: int

    @property
    def total(self) -> int:
        return self.tonnage + self.reports + self.task + self.home + self.scenes


def points(sortie: Sortie, scenario: Scenario) -> Points:
    house = scenario.house
    task = house.task(sortie.assignment.task).points * task_is_done(sortie, scenario)
    home = house.score.home * (sortie.ending is Ending.HOME and len(sortie.track) > 1)
    scenes = sum(each.points for each in sortie.episodes)
    return Points(sortie.tons // house.score.tons_a_point, sortie.credit, task, home, scenes)


def set_out(service: Service, referee: Referee) -> Service:
    """Begin the next patrol. It starts at midnight, so that its days are calendar days."""
    scenario = service.scenario
    assignment = service.orders or scenario.assignments[len(service.record)]
    command = service.command or assignment.boat
    assert command
    kind, base, place = scenario.house.boat(command.type), assignment.base, assignment.place
    now = datetime.combine(max(assignment.sails, service.ready or assignment.sails), time())
    torpedoes = kind.torpedoes * scenario.house.task(assignment.task).torpedo_share // 100
    boat = Boat(
        command,
        kind,
        now,
        base.at,
        torpedoes,
        course=lay_course(scenario, base.at, [station(assignment, scenario)]),
    )
    referee.tell(Sailed(now, command.name, base.name, base.at, assignment.task, place.name), PUBLIC)
    crew = last.crew if service.record and (last := service.record[-1].review) else None
    if scenario.story and not crew:
        crew = muster(scenario.story, scenario.captain, referee)
    patrol = Patrol(Sortie(assignment, boat, now, (base.at,), crew=crew), put_to_sea(now, scenario, referee))
    return evolve(service, patrol=patrol, command=command, ready=None, orders=None)


def come_home(service: Service, sortie: Sortie, ending: Ending, referee: Referee) -> Service:
    scenario, truth = service.scenario, service.truth
    total = points(sortie, scenario).total
    referee.tell(PatrolEnded(ending, len(sortie.kills), sortie.tons, total), PUBLIC)
    if story := scenario.story:
        earlier = [each.review for each in service.record if each.review]
        judged = review(sortie, total, _was_idle(sortie, scenario), earlier, scenario.house, story, referee)
        sortie, truth = evolve(sortie, review=judged), truth + true_tonnage(sortie, story, referee)
    record, relieved = (*service.record, sortie), bool(sortie.review and sortie.review.relieved)
    over = not ending.returned or relieved or len(record) == len(scenario.assignments)
    return evolve(service, patrol=None, record=record, over=over, truth=truth)


def _was_idle(sortie: Sortie, scenario: Scenario) -> bool:
    """She sank nothing, did no task but a hunt, and was not sent home by damage or a final breakdown."""
    did_task = sortie.assignment.task is not Task.HUNT and task_is_done(sortie, scenario)
    hurt = sortie.boat.damaged or sortie.ending is not Ending.HOME
    return not (sortie.kills or did_task or hurt or any(each.final for each in sortie.boat.faults.effects))


@frozen
class Refitting(Question[Refit]):
    kind = "refit"
    command: Command
    assignment: Assignment
    earned: bool = True
    """The last patrol earned an improvement."""

    @property
    def refits(self) -> tuple[Refit, ...]:
        wanting = (refit for refit, fitting in _FITTINGS.items() if not getattr(self.command, fitting))
        return (Refit.NONE, *(wanting if self.earned else ()), Refit.RETIRE)

    @property
    def prompt(self) -> str:
        offer = "Choose a refit, or retire." if self.earned else "No refit was earned. Sail, or retire."
        return f"{self.command.name} is bound for {self.assignment.place.name}. {offer}"

    @property
    def choices(self) -> tuple[str, ...]:
        return tuple(refit.value for refit in self.refits)

    def read(self, text: str) -> Refit:
        if not self.earned and fold_name(text) in _FITTINGS:
            raise Illegal("A refit is earned by a patrol that makes its par, and the last did not.", "career")
        return pick_named(text, {refit.value: refit for refit in self.refits}, "one of the choices")


def refit(service: Service, referee: Referee) -> Service:
    """Ask for a refit, and set the date on which the boat is ready. A damaged boat takes longer."""
    last, days = service.record[-1], service.scenario.house.refits
    assignment = service.scenario.assignments[len(service.record)]
    command = assignment.boat or last.boat.command
    hurt = not assignment.boat and (last.boat.damaged or last.ending is Ending.WITHDREW)
    ready = last.boat.now.date() + timedelta(days=days.damaged_days if hurt else days.days)
    assignment = next_orders(
        assignment, last.assignment, max(ready, assignment.sails), service.scenario, referee
    )
    chosen = referee.ask(Refitting(PLAYER, command, assignment, not last.review or last.review.merit > 0))
    referee.tell(Refitted(chosen), PUBLIC)
    if chosen in _FITTINGS:
        command = evolve(command, **{_FITTINGS[chosen]: True})  # type: ignore[arg-type]
    return evolve(service, command=command, ready=ready, orders=assignment, over=chosen is Refit.RETIRE)
