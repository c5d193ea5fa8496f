"""A watch at sea."""

from datetime import datetime, timedelta

from attrs import evolve

from shipwreck.rules.board import Space
from shipwreck.rules.events import PUBLIC, UMPIRE
from shipwreck.rules.patrol import events as e
from shipwreck.rules.patrol.boat import Contacts, end_watch, is_night, steam
from shipwreck.rules.patrol.breakdowns import WEEK, Condition, Verdict
from shipwreck.rules.patrol.contact import meet_enemy
from shipwreck.rules.patrol.house import Task
from shipwreck.rules.patrol.limits import Advice, Faults, Radar, weekly_check
from shipwreck.rules.patrol.navigation import ECONOMICAL, fuel_home, lay_course, rejoined, turned_home
from shipwreck.rules.patrol.scenario import Scenario
from shipwreck.rules.patrol.shipping import hidden_chance, hidden_die, replace_arrived
from shipwreck.rules.patrol.state import Call, Ending, Patrol, Sortie
from shipwreck.rules.patrol.story.records import advice_of
from shipwreck.rules.patrol.story.scenes import finish_task, meet_event
from shipwreck.rules.patrol.tactics import tables
from shipwreck.rules.patrol.tactics.alertness import at_dawn
from shipwreck.rules.patrol.tactics.chase import follow
from shipwreck.rules.patrol.tactics.events import WeatherChanged
from shipwreck.rules.referee import Referee


def stand_watch(patrol: Patrol, scenario: Scenario, referee: Referee) -> Patrol:
    patrol = _sail(patrol, scenario, referee)
    if not patrol.sortie.ending:
        patrol = meet_enemy(patrol, scenario, referee)
    if patrol.sortie.ending:
        return patrol
    patrol = _work_at_task(_sweep(patrol, scenario, referee), scenario, referee)
    patrol = meet_event(patrol, scenario, referee)
    if patrol.sortie.ending:
        return patrol
    sea = scenario.house.sea
    if (patrol.boat.now.hour - sea.dawn) % 24 < sea.watch_hours:
        patrol = evolve(patrol, forces=replace_arrived(patrol.forces, patrol.boat.now, scenario, referee))
        patrol = _listen(patrol, scenario, referee)
        if scenario.captains_game:
            patrol = at_dawn(_look_at_the_sky(patrol, scenario, referee), scenario, referee)
    if _check_is_due(patrol.sortie, scenario):
        midnight = patrol.boat.now + timedelta(hours=sea.watch_hours)
        patrol = make_check(patrol, midnight, scenario, referee)
    return _check_stores_and_fuel(_pass_time(patrol, scenario, referee), scenario, referee)


def _sail(patrol: Patrol, scenario: Scenario, referee: Referee) -> Patrol:
    sortie, before = patrol.sortie, patrol.boat
    # A chase steers for the last echo, since the contact may have moved unseen.
    swept = before.now - timedelta(hours=scenario.house.sea.watch_hours)
    quarry = next((force.at(swept) for force in patrol.forces if force.id == patrol.chasing), None)
    if (stalk := patrol.stalk) and not before.returning:
        boat, toward = follow(before, stalk.tactic, scenario), tuple[Space, ...]()
        stalked = next(force for force in patrol.forces if force.id == stalk.force)
        patrol = patrol.with_force(evolve(stalked, sailed=stalked.sailed + (before.now - swept)))
    elif quarry and not before.returning:
        boat = steam(evolve(before, course=lay_course(scenario, before.at, [quarry])), scenario)
        course = before.course
        if boat.at != before.at:
            patrol = evolve(patrol, off_station=patrol.off_station or not course)
            course = rejoined(scenario, boat.at, course or (before.at,))
        toward, boat = boat.course[:1], evolve(boat, course=course)
    else:
        boat = steam(before, scenario)
        toward = boat.course[:1]
    if before.course and not boat.course and not boat.returning and not patrol.off_station:
        patrol = patrol.calling(Call.ARRIVED)
    watch = e.Watch(
        boat.now, boat.at, next(iter(toward), None), boat.miles, boat.fuel, boat.battery, boat.submerged
    )
    referee.tell(watch, PUBLIC)
    if boat.at != before.at:
        referee.tell(e.Moved(boat.at), PUBLIC)
    home = boat.returning and boat.at == sortie.assignment.base.at
    ending = Ending.HOME if home else None if boat.fuel else Ending.ADRIFT
    track = sortie.track + (boat.at,) * (boat.at != before.at)
    off_harbour = patrol.off_harbour if boat.at == before.at else None
    return evolve(
        patrol, sortie=evolve(sortie, boat=boat, track=track, ending=ending), off_harbour=off_harbour
    )


def _look_at_the_sky(patrol: Patrol, scenario: Scenario, referee: Referee) -> Patrol:
    """Roll the day's weather. It holds through a chase, whose odds were given in it."""
    if patrol.stalk:
        return patrol
    today = referee.roll(tables.weather(scenario.house.tactics.weather), UMPIRE)
    if today is not patrol.sortie.weather:
        referee.tell(WeatherChanged(today), PUBLIC)
    return patrol.with_sortie(weather=today)


def _sweep(patrol: Patrol, scenario: Scenario, referee: Referee) -> Patrol:
    """Update the radar contacts, and start or end a chase. Radar gives positions only."""
    boat = patrol.boat
    if boat.radar is Radar.OUT and not patrol.on_radar:
        return patrol
    hexes = {Radar.WORKING: scenario.house.sea.radar_hexes, Radar.SHORT: 0}.get(boat.radar)
    near = {} if hexes is None else scenario.theatre.board.distances([boat.at], hexes)
    afloat = ((force.at(boat.now), force.id) for force in patrol.forces if not force.let_go)
    echoes = sorted(
        (near[at], at, id)
        for at, id in afloat
        if at is not None and at in near and not scenario.harbour_at(at)
    )
    new = list(dict.fromkeys(at for _, at, id in echoes if id not in patrol.on_radar))
    for at in new:
        referee.tell(e.RadarContact(at), PUBLIC)
    ids = tuple(id for _, _, id in echoes)
    chasing = patrol.chasing if patrol.chasing in ids else None
    if chasing is None and ids and boat.orders.radar is Contacts.CHASE and boat.salvo:
        chasing = ids[0]
    sortie = evolve(patrol.sortie, radar=tuple(dict.fromkeys(at for _, at, _ in echoes)))
    patrol = evolve(patrol, sortie=sortie, on_radar=ids, chasing=chasing)
    return (
        patrol.calling(Call.RADAR)
        if new and boat.orders.radar is Contacts.ASK and not boat.returning and not patrol.stalk
        else patrol
    )


def _listen(patrol: Patrol, scenario: Scenario, referee: Referee) -> Patrol:
    """Roll for radio intelligence, which reports the nearest force as it was some hours ago."""
    enemy, boat = scenario.house.enemy, patrol.boat
    if boat.returning or not referee.roll(hidden_chance("hint", "Radio intelligence", enemy.hint_on), UMPIRE):
        return patrol
    hours = enemy.hint_hours[
        referee.roll(hidden_die("hint-age", "How stale", len(enemy.hint_hours)), UMPIRE) - 1
    ]
    then, near = (
        boat.now - timedelta(hours=hours),
        scenario.theatre.board.distances([boat.at], enemy.hint_hexes),
    )
    heard = [(near[at], at, force.id) for force in patrol.forces if (at := force.at(then)) and at in near]
    if not heard:
        return patrol
    _, at, id = min(heard)
    force = next(force for force in patrol.forces if force.id == id)
    referee.tell(e.Hinted(scenario.house.forces[force.kind].name, at, force.heading(then, scenario)), PUBLIC)
    # A boat that is ignoring her radar is not looking for a fight.
    hunting = boat.salvo and boat.orders.radar is not Contacts.IGNORE and not patrol.stalk
    return patrol.calling(Call.HINT) if hunting else patrol


def task_is_done(sortie: Sortie, scenario: Scenario) -> bool:
    return sortie.watches_on_task >= scenario.house.task(sortie.assignment.task).watches


def _work_at_task(patrol: Patrol, scenario: Scenario, referee: Referee) -> Patrol:
    sortie, boat = patrol.sortie, patrol.boat
    task, place = sortie.assignment.task, sortie.assignment.place
    night = is_night(boat.now, scenario.house.sea)
    counts = {Task.HUNT: True, Task.RECONNAISSANCE: not night, Task.LIFEGUARD: not night}.get(
        task, night and not boat.submerged
    )
    if not counts or boat.at not in place.spaces or task_is_done(sortie, scenario):
        return patrol
    patrol = evolve(patrol, sortie=evolve(sortie, watches_on_task=sortie.watches_on_task + 1))
    if task_is_done(patrol.sortie, scenario):
        patrol = finish_task(patrol, scenario, referee)
    if not task_is_done(patrol.sortie, scenario):
        return patrol
    referee.tell(e.TaskDone(task, place.name), PUBLIC)
    return patrol.calling(Call.TASK)


def _check_is_due(sortie: Sortie, scenario: Scenario) -> bool:
    """Whether this watch ends the captain's chosen day, or the seventh, of a week not yet checked."""
    ends_day = sortie.boat.now.hour + scenario.house.sea.watch_hours >= 24
    return (
        ends_day
        and sortie.weeks_checked < sortie.week
        and sortie.day_of_week in (sortie.boat.orders.check_day, WEEK)
    )


def condition(sortie: Sortie) -> Condition:
    boat = sortie.boat
    torpedoes = 100 * boat.torpedoes / boat.type.torpedoes
    return Condition(boat.type.s_boat, boat.fuel, torpedoes, boat.now.date(), boat.command.radar)


def make_check(patrol: Patrol, now: datetime, scenario: Scenario, referee: Referee) -> Patrol:
    sortie, boat = patrol.sortie, patrol.boat
    version = scenario.options.breakdowns
    faults, checked = weekly_check(boat.faults, version, condition(sortie), now, sortie.is_errand, referee)
    if sortie.crew and checked.advice is not Advice.NONE:
        referee.tell(advice_of(sortie.crew, checked.advice), PUBLIC)
    _tell_mended(boat.faults, faults, referee)
    boat = evolve(boat, faults=faults)
    if checked.verdict is Verdict.RETURN and not boat.returning:
        referee.tell(e.TurnedHome(e.Reason.BREAKDOWN), PUBLIC)
        boat = turned_home(boat, scenario, sortie.assignment.base)
    patrol = evolve(patrol, sortie=evolve(sortie, boat=boat, weeks_checked=sortie.week))
    matters = checked.breakdown or boat.returning != sortie.boat.returning
    return patrol.calling(Call.CHECK) if matters else patrol


def _tell_mended(before: Faults, after: Faults, referee: Referee) -> None:
    lasting = {(each.area, each.since) for each in after.breakdowns}
    for each in before.breakdowns:
        if (each.area, each.since) not in lasting:
            referee.tell(e.Mended(each.area), PUBLIC)


def _pass_time(patrol: Patrol, scenario: Scenario, referee: Referee) -> Patrol:
    boat, call_at = end_watch(patrol.boat, scenario.house.sea), patrol.sortie.call_at
    _tell_mended(patrol.boat.faults, boat.faults, referee)
    patrol = patrol.with_boat(boat)
    return patrol.calling(Call.TIME) if call_at and boat.now >= call_at else patrol


def _check_stores_and_fuel(patrol: Patrol, scenario: Scenario, referee: Referee) -> Patrol:
    sortie, boat, base = patrol.sortie, patrol.boat, patrol.sortie.assignment.base
    if sortie.day > boat.type.days and not boat.returning:
        referee.tell(e.TurnedHome(e.Reason.STORES), PUBLIC)
        return patrol.with_boat(turned_home(boat, scenario, base)).calling(Call.STORES)
    if boat.fuel > fuel_home(boat, scenario, base) + scenario.house.sea.reserve * (not boat.returning):
        return patrol
    if boat.returning and boat.orders.speed.rank > ECONOMICAL.rank:
        referee.tell(e.Slowed(), PUBLIC)
        return patrol.with_boat(evolve(boat, orders=evolve(boat.orders, speed=ECONOMICAL)))
    if boat.returning or sortie.warned_of_fuel == sortie.day:
        return patrol
    return evolve(patrol, sortie=evolve(sortie, warned_of_fuel=sortie.day)).calling(Call.FUEL)
