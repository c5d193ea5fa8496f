"""Reading the book: seatime, scurvy, an encounter, the paragraph's roll, and then the player's choice."""

from attrs import evolve

from shipwreck.rules.cruise.action import fight_round
from shipwreck.rules.cruise.book import Do, Effect, Ending, Roll, table_of
from shipwreck.rules.cruise.effects import apply_effect
from shipwreck.rules.cruise.encounter import manoeuvre, sight
from shipwreck.rules.cruise.events import Chose, Ended, Entered, Stood
from shipwreck.rules.cruise.exits import Onward, bonus, exits_of
from shipwreck.rules.cruise.prizes import man_prizes
from shipwreck.rules.cruise.scoring import points
from shipwreck.rules.cruise.state import Cruise
from shipwreck.rules.events import PLAYER, PUBLIC
from shipwreck.rules.referee import Referee

ALL_LOST = Ending("The squadron is lost")
OVERDUE = "The season is over"


def step(before: Cruise, referee: Referee) -> Cruise:
    cruise = _next(before, referee)
    if cruise.standing != before.standing:
        referee.tell(Stood(cruise.standing), PUBLIC)
    if cruise.ending:
        total = points(cruise.standing, cruise.ending, cruise.scenario.house).total
        referee.tell(Ended(cruise.ending, total), PUBLIC)
    return evolve(cruise, steps=cruise.steps + 1)


def _next(cruise: Cruise, referee: Referee) -> Cruise:
    house = cruise.scenario.house
    if not cruise.ships:
        return evolve(cruise, ending=ALL_LOST)
    home = cruise.paragraph.is_home or (cruise.closing and cruise.closing.home)
    if cruise.standing.calendar >= house.calendar and not home:
        return evolve(cruise, ending=Ending(OVERDUE, points=house.score.overdue))
    if cruise.action:
        return fight_round(cruise, cruise.action, referee)
    # The convoy's prizes are manned in the paragraph that the action leads to.
    if cruise.prizes and not (cruise.prizes.crews and cruise.going and not cruise.closing):
        return man_prizes(cruise, cruise.prizes, referee)
    if cruise.stranger:
        return manoeuvre(cruise, cruise.stranger, referee)
    if cruise.encounters:
        return sight(cruise, referee)
    if cruise.pending:
        return apply_effect(evolve(cruise, pending=cruise.pending[1:]), cruise.pending[0], referee)
    if cruise.closing:
        return evolve(cruise, ending=cruise.closing)
    if cruise.going is not None:
        return _enter(cruise, cruise.going, referee)
    paragraph = cruise.paragraph
    if paragraph.roll and not cruise.rolled:
        return _roll(evolve(cruise, rolled=True), paragraph.roll, referee)
    if paragraph.ending or paragraph.to is not None:
        return evolve(cruise, ending=paragraph.ending, going=paragraph.to)
    return _choose(cruise, referee)


def _enter(cruise: Cruise, number: int, referee: Referee) -> Cruise:
    referee.tell(Entered(number), PUBLIC)
    paragraph, track = cruise.scenario.book[number], cruise.standing.track
    if paragraph.zone and paragraph.zone not in track[-1:]:
        cruise = cruise.noting(track=(*track, paragraph.zone))
    arrival = (Effect(Do.SEATIME, paragraph.seatime), Effect(Do.ENCOUNTER, paragraph.encounter_on))
    pending = (*(effect for effect in arrival if effect.number), *paragraph.effects)
    place = cruise.place if paragraph.aside and cruise.place else number
    return evolve(cruise, number=number, place=place, pending=pending, rolled=False, going=None)


def _roll(cruise: Cruise, roll: Roll, referee: Referee) -> Cruise:
    row = roll.rows[referee.roll(table_of(roll), PUBLIC, modifiers=bonus(roll, cruise.standing))]
    going = cruise.going if row.to is None else row.to
    return evolve(cruise, pending=cruise.pending + row.effects, going=going)


def _choose(cruise: Cruise, referee: Referee) -> Cruise:
    exits = exits_of(cruise)
    if not exits:
        return evolve(cruise, going=cruise.place)
    exit = referee.ask(Onward(PLAYER, cruise.scenario, cruise.standing, exits))
    referee.tell(Chose(exit.label), PUBLIC)
    cruise = evolve(cruise, pending=exit.effects, going=exit.to, closing=exit.ending, turn=cruise.turn + 1)
    if exit.port:
        track, zone = cruise.standing.track, cruise.scenario.chart.port(exit.port).zone
        cruise = cruise.noting(port=exit.port, track=track + (zone,) * (zone not in track[-1:]))
    return _roll(cruise, exit.roll, referee) if exit.roll else cruise
