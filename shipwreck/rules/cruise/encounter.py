"""Meeting a stranger: from sail range to hull range to flag range, or away."""

from fractions import Fraction
from functools import cache, partial
from itertools import cycle, islice

from attrs import evolve, frozen

from shipwreck.rules.cruise.action import join_action
from shipwreck.rules.cruise.events import Manoeuvred, Parted, Seen
from shipwreck.rules.cruise.house import House, Rate
from shipwreck.rules.cruise.prizes import take_prizes
from shipwreck.rules.cruise.state import Cruise, Prizes, Stakes, Stranger
from shipwreck.rules.cruise.strangers import (
    HOW_MANY,
    Course,
    Flag,
    Hulls,
    Range,
    Sails,
    encounter_test,
    next_range,
    what_hulls,
    whose_flag,
)
from shipwreck.rules.cruise.tables import pick_one
from shipwreck.rules.events import PLAYER, PUBLIC
from shipwreck.rules.odds import odds
from shipwreck.rules.parsing import pick_named
from shipwreck.rules.referee import Question, Referee


@frozen
class Manoeuvre(Question[Course]):
    kind = "chase"
    stranger: Stranger

    @property
    def prompt(self) -> str:
        return (
            f"The stranger is at {self.stranger.range.name.lower()} range. Hold your course, close, or run?"
        )

    @property
    def choices(self) -> tuple[str, ...]:
        return (Course.HOLD.value, Course.CLOSE.value, Course.RUN.value)

    @property
    def details(self) -> dict[str, object]:
        return {
            "odds": {
                course.value: {what: str(chance) for what, chance in self.odds(course).items()}
                for course in Course
            }
        }

    def odds(self, course: Course) -> dict[str, Fraction]:
        return _round_odds(course)

    def read(self, text: str) -> Course:
        return pick_named(text, {course.value: course for course in Course}, "'close', 'hold' or 'run'")


@cache
def _round_odds(course: Course) -> dict[str, Fraction]:
    chances = odds(partial(next_range, Range.HULL, course))
    return {"closes": chances[Range.FLAG], "holds": chances[Range.HULL], "opens": chances[Range.SAIL]}


def sight(cruise: Cruise, referee: Referee) -> Cruise:
    """Roll and tell the stranger of the next waiting encounter."""
    sails, numbers, ours = referee.roll(HOW_MANY, PUBLIC), cruise.scenario.house.strangers, len(cruise.ships)
    counts = {
        Sails.ONE: (1,),
        Sails.SEVERAL: numbers.several,
        Sails.GROUP: range(2, max(2, ours) + 1),
        Sails.LARGE_GROUP: range(ours + 1, 2 * ours + 1),
        Sails.VERY_LARGE_GROUP: numbers.very_large,
    }
    stranger = Stranger(sails, pick_one("count", counts[sails], referee))
    referee.tell(Seen(stranger), PUBLIC)
    return evolve(cruise, stranger=stranger, encounters=cruise.encounters - 1)


def warships(ids: tuple[str, ...], count: int, house: House) -> tuple[Rate, ...]:
    return tuple(house.rate(id) for id in islice(cycle(ids), count))


def _warships_among(stranger: Stranger, hulls: Hulls, house: House, referee: Referee) -> tuple[Rate, ...]:
    numbers, count = house.strangers, stranger.count
    match hulls:
        case Hulls.MERCHANT | Hulls.MERCHANTS:
            return ()
        case Hulls.FRIGATE | Hulls.SHIP_OF_THE_LINE:
            return (house.rate(hulls),)
        case Hulls.FEW_WARSHIPS:
            few = pick_one("warships", numbers.few_warships, referee)
            return warships(numbers.escorts, min(few, count - 1), house)
        case Hulls.MANY_WARSHIPS:
            return warships(numbers.escorts, min(numbers.many_warships, count - 1), house)
        case Hulls.CONVOY:
            return warships(numbers.escorts, max(1, count // numbers.sails_an_escort), house)
        case Hulls.DISPERSED_FLEET | Hulls.BATTLE_FLEET:
            return warships(numbers.fleet, count, house)


def manoeuvre(cruise: Cruise, stranger: Stranger, referee: Referee) -> Cruise:
    course = referee.ask(Manoeuvre(PLAYER, stranger))
    now = next_range(stranger.range, course, referee)
    referee.tell(Manoeuvred(course, stranger.range, now), PUBLIC)
    if now is Range.GONE:
        referee.tell(Parted(in_peace=False), PUBLIC)
        return evolve(cruise, stranger=None)
    stranger = evolve(stranger, range=now, gauge=course is Course.CLOSE)
    if now is Range.HULL and stranger.hulls is None:
        hulls = what_hulls(stranger.sails, referee)
        stranger = evolve(
            stranger, hulls=hulls, warships=_warships_among(stranger, hulls, cruise.scenario.house, referee)
        )
    if now is Range.FLAG:
        stranger = evolve(stranger, flag=whose_flag(stranger.merchants > 0, referee))
    if stranger.flag is Flag.INDIAMEN:
        convoy = pick_one("indiamen", cruise.scenario.house.strangers.indiamen, referee)
        stranger = evolve(stranger, count=max(stranger.count, convoy), warships=())
    referee.tell(Seen(stranger), PUBLIC)
    if stranger.flag:
        return _hail(evolve(cruise, stranger=None), stranger, referee)
    another = referee.roll(encounter_test(1), PUBLIC, subject="another")
    return evolve(cruise, stranger=stranger, encounters=cruise.encounters + another)


def _hail(cruise: Cruise, stranger: Stranger, referee: Referee) -> Cruise:
    """Settle an encounter at flag range: peace, prizes or an action. Each of our ships can take one prize."""
    if stranger.flag is Flag.INDIAMEN:
        return take_prizes(cruise, Prizes(min(stranger.count, len(cruise.ships)), indiamen=True), referee)
    if stranger.flag is not Flag.BRITISH:
        referee.tell(Parted(in_peace=True), PUBLIC)
        return cruise
    if stranger.warships:
        return join_action(
            cruise, Stakes.SHIPS, stranger.warships, stranger.gauge, referee, stranger.merchants
        )
    return take_prizes(cruise, Prizes(min(stranger.merchants, len(cruise.ships))), referee)
