"""What follows any meeting with the enemy: damage to the boat, and her reports."""

from datetime import timedelta

from attrs import evolve

from shipwreck.rules.events import PUBLIC
from shipwreck.rules.patrol import attack
from shipwreck.rules.patrol.attack import Blow
from shipwreck.rules.patrol.events import AircraftMet, Damaged, Reported
from shipwreck.rules.patrol.scenario import Scenario
from shipwreck.rules.patrol.state import Call, Ending, Patrol
from shipwreck.rules.patrol.tactics.alertness import area_of, roused
from shipwreck.rules.referee import Referee


def suffer(patrol: Patrol, blow: Blow | None, referee: Referee) -> Patrol:
    if attack.is_sinking(blow, patrol.boat.damaged):
        ending = Ending.WITHDREW if referee.roll(attack.WITHDRAWAL, PUBLIC) else Ending.SUNK
        return patrol.with_sortie(ending=ending)
    if blow is Blow.DAMAGED:
        tubes = referee.roll(attack.DAMAGE, PUBLIC)
        referee.tell(Damaged(tubes), PUBLIC)
        return patrol.with_boat(evolve(patrol.boat, damaged=True, tubes=tubes))
    return patrol


def bombed(patrol: Patrol, blow: Blow, scenario: Scenario, referee: Referee) -> Patrol:
    referee.tell(AircraftMet(blow), PUBLIC)
    patrol = roused(patrol, scenario.house.tactics.alertness.seen, scenario)
    return suffer(patrol, blow, referee).calling(Call.AIRCRAFT)


def worth(credit: int, patrol: Patrol, scenario: Scenario) -> int:
    """What a force's report earns here. In the captain's game, each from one area pays less than the last."""
    if not scenario.captains_game:
        return credit
    shares = scenario.house.tactics.alertness.report_shares
    sent = patrol.sortie.reported_from.count(area_of(patrol.boat.at, scenario))
    return (credit * shares[min(sent, len(shares) - 1)] + 50) // 100


def signal(patrol: Patrol, what: str, credit: int, scenario: Scenario, referee: Referee) -> Patrol:
    """Send a report, which the enemy hears."""
    referee.tell(Reported(what, credit), PUBLIC)
    until = patrol.boat.now + timedelta(hours=scenario.house.enemy.alert_hours)
    patrol = evolve(patrol.with_sortie(credit=patrol.sortie.credit + credit), alerted_until=until)
    return roused(patrol, scenario.house.tactics.alertness.radio, scenario)
