"""What the boat meets in a watch: aircraft, hunters, forces, and the ships in a harbour."""

from attrs import evolve

from shipwreck.rules.dice import modifiers_of
from shipwreck.rules.events import PUBLIC
from shipwreck.rules.patrol import attack
from shipwreck.rules.patrol.aftermath import bombed, signal
from shipwreck.rules.patrol.attack import Blow, Miss
from shipwreck.rules.patrol.boat import Attack, is_night
from shipwreck.rules.patrol.events import AircraftMet
from shipwreck.rules.patrol.house import Rate
from shipwreck.rules.patrol.scenario import Scenario
from shipwreck.rules.patrol.shipping import Force, Vessel, air_mission_over, form_force, vessels
from shipwreck.rules.patrol.state import Patrol
from shipwreck.rules.patrol.tactics.alertness import alert_here, escort_types, hunters_find
from shipwreck.rules.patrol.tactics.engagement import Engagement
from shipwreck.rules.patrol.tactics.events import OffHarbour
from shipwreck.rules.patrol.tactics.terms import Alert, Weather
from shipwreck.rules.patrol.torpedoes import ATTACK_HOURS
from shipwreck.rules.referee import Referee

HUNTERS = "hunting group"
_PASSING = -1
"""The id of a force that sails no lane, and is not kept."""


def meet_enemy(patrol: Patrol, scenario: Scenario, referee: Referee) -> Patrol:
    """A submerged boat neither sees aircraft nor is seen by them, but they still aid the escorts."""
    if patrol.sortie.air_report_due and not patrol.boat.submerged:
        credit = scenario.house.score.air_report
        patrol = signal(patrol.with_sortie(air_report_due=False), "aircraft", credit, scenario, referee)
    air = _air_mission(patrol, scenario, referee)
    if patrol.boat.returning:
        patrol = _end_chase(patrol, air, True, scenario, referee)
    met = attack.air_encounter(referee) if air and not patrol.boat.submerged else Miss.UNSEEN
    if isinstance(met, Blow):
        patrol = bombed(patrol, met, scenario, referee)
    elif met is Miss.DIVES:
        patrol = _dive_from_aircraft(patrol, referee)
    elif found := hunters_find(patrol, scenario, referee):
        patrol = _ambush(found, scenario, referee)
    elif not patrol.stalk:
        meet = _lie_off_harbour if scenario.harbour_at(patrol.boat.at) else _sight_forces
        return meet(patrol, air, scenario, referee)
    else:
        due = patrol.boat.now >= patrol.stalk.until
        return _end_chase(patrol, air, False, scenario, referee) if due else patrol
    return _end_chase(patrol, air, True, scenario, referee)


def _air_mission(patrol: Patrol, scenario: Scenario, referee: Referee) -> bool:
    boat, enemy, weather = patrol.boat, scenario.house.enemy, patrol.sortie.weather
    if not scenario.theatre.aircraft_may_fly(boat.at, is_night(boat.now, scenario.house.sea), weather):
        return False
    heard = patrol.alerted_until is not None and boat.now < patrol.alerted_until
    alert = heard or alert_here(patrol, scenario) is not Alert.QUIET
    flies_on = enemy.flies_on_alert if alert else enemy.flies_on
    return air_mission_over(
        boat.at, flies_on // 2 if weather is Weather.RAIN else flies_on, scenario, referee
    )


def _dive_from_aircraft(patrol: Patrol, referee: Referee) -> Patrol:
    """She stays down for the rest of the watch if she can, and reports when she is next surfaced."""
    referee.tell(AircraftMet(None), PUBLIC)
    boat = patrol.boat
    drain = boat.type.battery_an_hour[0] * ATTACK_HOURS
    if boat.can_dive(ATTACK_HOURS, drain):
        boat = evolve(boat.dived(ATTACK_HOURS, drain), submerged=True)
    return patrol.with_sortie(boat=boat, air_report_due=True)


def _sight_forces(patrol: Patrol, air: bool, scenario: Scenario, referee: Referee) -> Patrol:
    boat, house = patrol.boat, scenario.house
    thick = house.tactics.weather.sighting * (patrol.sortie.weather is not Weather.CLEAR)
    night, modifiers = is_night(boat.now, house.sea), modifiers_of({"thick weather": thick})
    for force in patrol.forces:
        subject = f"force {force.id}"
        if (
            force.let_go
            or force.at(boat.now) != boat.at
            or not attack.sights(night, referee, subject, modifiers)
        ):
            continue
        if not force.reinforced and alert_here(patrol, scenario).rank >= Alert.ESCORTS.rank:
            extra = vessels(escort_types(house)[:1], scenario, referee, f"escort of {subject}")
            force = evolve(force, ships=force.ships + extra, reinforced=True)
        engagement = Engagement(patrol, force, air, scenario, referee)
        engagement.sight()
        patrol = engagement.outcome
        if engagement.blow or patrol.stalk:
            break
    return patrol


def _end_chase(patrol: Patrol, air: bool, broken_off: bool, scenario: Scenario, referee: Referee) -> Patrol:
    stalk = patrol.stalk
    if stalk is None or patrol.sortie.ending:
        return patrol
    force = next(force for force in patrol.forces if force.id == stalk.force)
    engagement = Engagement(patrol, force, air, scenario, referee)
    engagement.resume(stalk, broken_off)
    return engagement.outcome


def _passing(kind: int, ships: tuple[Vessel, ...], patrol: Patrol, scenario: Scenario) -> Force:
    boat = patrol.boat
    return Force(_PASSING, kind, ships, (boat.at, scenario.theatre.board.neighbours[boat.at][0]), boat.now, 1)


def _ambush(patrol: Patrol, scenario: Scenario, referee: Referee) -> Patrol:
    """The hunters are the largest and the smallest kind of escort, and as fast as any force."""
    types, kinds = escort_types(scenario.house), scenario.house.forces
    ships = vessels([types[-1], types[0]], scenario, referee, HUNTERS)
    fastest = max(range(len(kinds)), key=lambda n: kinds[n].knots)
    engagement = Engagement(
        patrol, _passing(fastest, ships, patrol, scenario), False, scenario, referee, HUNTERS
    )
    engagement.ambush()
    return engagement.outcome


def _lie_off_harbour(patrol: Patrol, air: bool, scenario: Scenario, referee: Referee) -> Patrol:
    """Traffic here is behind the defences. A boat that stops is offered the anchorage, with its guard."""
    boat, house = patrol.boat, scenario.house
    port = scenario.harbour_at(boat.at)
    if not port or boat.course or patrol.off_harbour == boat.at:
        return patrol
    referee.tell(OffHarbour(port.name), PUBLIC)
    patrol = evolve(patrol, off_harbour=boat.at)
    if boat.orders.attack is not Attack.ASK or not boat.salvo or boat.at in patrol.raided:
        return patrol
    anchored = next((each for each in patrol.anchorages if each.track[0] == boat.at), None)
    if anchored is None:
        richer = modifiers_of({"in harbour": house.tactics.harbour.richer})
        found = form_force(_PASSING, (), boat.now, scenario, referee, richer)
        moored = tuple(ship for ship in found.ships if ship.type.rate is not Rate.ESCORT) or found.ships
        guard = vessels(escort_types(house)[:1], scenario, referee, "guard")
        anchored = _passing(found.kind, moored + guard, patrol, scenario)
        patrol = evolve(patrol, anchorages=(*patrol.anchorages, anchored))
    engagement = Engagement(patrol, anchored, air, scenario, referee, port.name)
    engagement.raid()
    return engagement.outcome
