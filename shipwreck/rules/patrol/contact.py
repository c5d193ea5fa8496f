"""The boat meets ships or aircraft."""

from collections.abc import Mapping
from datetime import timedelta
from fractions import Fraction
from functools import cache, partial

from attrs import evolve, frozen

from shipwreck.rules.events import PLAYER, PUBLIC
from shipwreck.rules.odds import odds
from shipwreck.rules.parsing import pick_named
from shipwreck.rules.patrol import attack
from shipwreck.rules.patrol.attack import Blow, Miss, Run, Situation
from shipwreck.rules.patrol.boat import Attack, Boat, Report, is_night
from shipwreck.rules.patrol.events import AircraftMet, Damaged, ForceSighted, Reported, RunBegan, RunEnded
from shipwreck.rules.patrol.scenario import Scenario
from shipwreck.rules.patrol.shipping import Force, Sighting, air_mission_over
from shipwreck.rules.patrol.state import Call, Ending, Kill, Patrol
from shipwreck.rules.patrol.torpedoes import ATTACK_HOURS, dives_to_attack, fire
from shipwreck.rules.referee import Question, Referee


@frozen
class Intent:
    attacks: bool
    report: Report

    @property
    def text(self) -> str:
        if not self.attacks:
            return "let go" if self.report is Report.NONE else "report only"
        return f"attack, {'no report' if self.report is Report.NONE else f'report {self.report}'}"


@frozen
class Risk:
    fires: Fraction
    damaged: Fraction
    sunk: Fraction
    """The chance of a sinking result, before the roll that may let the boat withdraw."""


@cache
def _runs(situation: Situation, report_first: bool) -> Mapping[Run, Fraction]:
    return odds(partial(attack.attack_run, situation, report_first))


@frozen
class Contact(Question[Intent]):
    """Asks whether to attack a force in sight. Whether aircraft are overhead is secret, and is left out."""

    kind = "contact"
    sighting: Sighting
    boat: Boat
    air_possible: bool
    reported: bool = False

    @property
    def usual_report(self) -> Report:
        """The standing order on reports, except that a force already reported is not reported first."""
        ordered = self.boat.orders.report
        return Report.AFTER if self.reported and ordered is Report.FIRST else ordered

    @property
    def intents(self) -> tuple[Intent, ...]:
        reports = (Report.AFTER, *[Report.FIRST] * (not self.reported), Report.NONE)
        attacks = [Intent(True, report) for report in reports]
        return (Intent(False, Report.AFTER), Intent(False, Report.NONE), *attacks * bool(self.boat.salvo))

    @property
    def prompt(self) -> str:
        return (
            f"{self.sighting.name.capitalize()} in sight at {self.sighting.at}. Attack, report, or let it go?"
        )

    @property
    def choices(self) -> tuple[str, ...]:
        return tuple(intent.text for intent in self.intents)

    @property
    def details(self) -> dict[str, object]:
        def shown(risk: Risk) -> dict[str, str]:
            return {"fires": str(risk.fires), "damaged": str(risk.damaged), "sunk": str(risk.sunk)}

        skies = {"odds": False, "odds_with_aircraft": True} if self.air_possible else {"odds": False}
        return {name: {i.text: shown(self.risk(i, air)) for i in self.intents} for name, air in skies.items()}

    def read(self, text: str) -> Intent:
        known = {intent.text: intent for intent in self.intents}
        known |= {"attack": Intent(True, self.usual_report)} if self.boat.salvo else {}
        return pick_named(text, known, "one of the choices")

    def risk(self, intent: Intent, air: bool = False) -> Risk:
        situation = Situation(air, self.sighting.escorts, self.sighting.armed)
        runs = _runs(situation, intent.report is Report.FIRST) if intent.attacks else {}
        sinkings = {run for run in runs if attack.is_sinking(run.blow, self.boat.damaged)}
        return Risk(
            sum((chance for run, chance in runs.items() if run.fired), Fraction(0)),
            sum((runs[run] for run in runs.keys() - sinkings if run.blow is Blow.DAMAGED), Fraction(0)),
            sum((runs[run] for run in sinkings), Fraction(0)),
        )


def meet_enemy(patrol: Patrol, scenario: Scenario, referee: Referee) -> Patrol:
    """Play this watch's meetings with aircraft and then with forces.

    A submerged boat neither sees aircraft nor is seen by them, but they still aid the escorts.
    """
    boat = patrol.boat
    night = is_night(boat.now, scenario.house.sea)
    air_possible = not night and boat.at in scenario.theatre.air_cover
    alerted = patrol.alerted_until is not None and boat.now < patrol.alerted_until
    air = air_possible and air_mission_over(boat.at, alerted, scenario, referee)
    if air and not boat.submerged and (outcome := attack.air_encounter(referee)) is not Miss.UNSEEN:
        return _aircraft(patrol, outcome if isinstance(outcome, Blow) else None, scenario, referee)
    for force in patrol.forces:
        if (
            force.at(boat.now) == boat.at
            and not force.let_go
            and attack.sights(night, referee, f"force {force.id}")
        ):
            kind = scenario.house.forces[force.kind]
            sighting = Sighting(kind.name, boat.at, force.heading(boat.now, scenario), force.ships)
            referee.tell(ForceSighted(sighting, night), PUBLIC)
            referee.meanwhile(partial(evolve, patrol=patrol))
            contact = Contact(PLAYER, sighting, patrol.boat, air_possible, force.reported)
            patrol, blow = _engage(patrol, force, contact, air, scenario, referee)
            if blow:
                break
    return patrol


def _intent(contact: Contact, referee: Referee) -> Intent:
    orders, armed = contact.boat.orders, contact.sighting.armed
    if orders.attack is Attack.ASK and contact.boat.salvo:
        return referee.ask(contact)
    attacks = orders.attack is Attack.ALWAYS or (orders.attack is Attack.UNARMED and not armed)
    return Intent(attacks and bool(contact.boat.salvo), contact.usual_report)


def _engage(
    patrol: Patrol, force: Force, contact: Contact, air: bool, scenario: Scenario, referee: Referee
) -> tuple[Patrol, Blow | None]:
    house, intent = scenario.house, _intent(contact, referee)
    if not intent.attacks:
        # A force that is spared only by a breakdown may be attacked once it is mended.
        patrol, force = evolve(patrol, chasing=None), evolve(force, let_go=contact.boat.faults.fires)
        return _report(patrol, force, intent.report is not Report.NONE, 1, scenario, referee), None
    referee.tell(RunBegan(intent.report), PUBLIC)
    first = intent.report is Report.FIRST
    patrol = _report(patrol, force, first, house.score.report_first, scenario, referee)
    force, sortie = next(each for each in patrol.forces if each.id == force.id), patrol.sortie
    boat = sortie.boat

    def shoot() -> None:
        nonlocal force, sortie
        afloat, fired = fire(boat, force.ships, house, referee)
        kills = sortie.kills + (Kill(fired.target, boat.now, boat.at),) * fired.sank
        force, sortie = evolve(force, ships=afloat), evolve(sortie, kills=kills)

    situation = Situation(air, contact.sighting.escorts, contact.sighting.armed)
    run = attack.attack_run(situation, first, referee, shoot)
    referee.tell(RunEnded(run), PUBLIC)
    after = (
        boat.dived(ATTACK_HOURS, house.sea.attack_battery)
        if run.detection and dives_to_attack(boat, house)
        else boat
    )
    after = evolve(after, torpedoes=boat.torpedoes - boat.salvo * run.fired)
    patrol = _suffer(evolve(patrol, sortie=evolve(sortie, boat=after)), run.blow, referee)
    sends = intent.report is Report.AFTER and patrol.sortie.ending is not Ending.SUNK
    patrol = _report(patrol, force, sends, 1, scenario, referee)
    eventful = run.blow is Blow.DAMAGED or (run.fired and not patrol.boat.salvo)
    return patrol.calling(Call.ACTION) if eventful else patrol, run.blow


def _report(
    patrol: Patrol, force: Force, sends: bool, times: int, scenario: Scenario, referee: Referee
) -> Patrol:
    """Store the force in the patrol, reporting it first if `sends` and it has not been reported yet."""
    if sends and not force.reported:
        kind = scenario.house.forces[force.kind]
        force, patrol = (
            evolve(force, reported=True),
            _signal(patrol, kind.name, kind.credit * times, scenario, referee),
        )
    return patrol.with_force(force)


def _signal(patrol: Patrol, what: str, credit: int, scenario: Scenario, referee: Referee) -> Patrol:
    referee.tell(Reported(what, credit), PUBLIC)
    until = patrol.boat.now + timedelta(hours=scenario.house.enemy.alert_hours)
    return evolve(
        patrol, sortie=evolve(patrol.sortie, credit=patrol.sortie.credit + credit), alerted_until=until
    )


def _aircraft(patrol: Patrol, blow: Blow | None, scenario: Scenario, referee: Referee) -> Patrol:
    referee.tell(AircraftMet(blow), PUBLIC)
    if blow is None:
        return _signal(patrol, "aircraft", scenario.house.score.air_report, scenario, referee)
    return _suffer(patrol, blow, referee).calling(Call.AIRCRAFT)


def _suffer(patrol: Patrol, blow: Blow | None, referee: Referee) -> Patrol:
    if attack.is_sinking(blow, patrol.boat.damaged):
        ending = Ending.WITHDREW if referee.roll(attack.WITHDRAWAL, PUBLIC) else Ending.SUNK
        return evolve(patrol, sortie=evolve(patrol.sortie, ending=ending))
    if blow is Blow.DAMAGED:
        tubes = referee.roll(attack.DAMAGE, PUBLIC)
        referee.tell(Damaged(tubes), PUBLIC)
        return patrol.with_boat(evolve(patrol.boat, damaged=True, tubes=tubes))
    return patrol
