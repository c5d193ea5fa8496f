"""Following a force for some watches. Its zigzags keep the boat and the force in their hex meanwhile."""

from datetime import datetime, timedelta
from itertools import count

from shipwreck.rules.patrol.boat import Boat, is_night, on_surface
from shipwreck.rules.patrol.house import House
from shipwreck.rules.patrol.limits import Speed, slowest
from shipwreck.rules.patrol.scenario import Scenario
from shipwreck.rules.patrol.tactics.setup import Setup
from shipwreck.rules.patrol.tactics.terms import Tactic

_SPEEDS = {
    Tactic.SHADOW: Speed.TWO_THIRDS,
    Tactic.FINISH: Speed.TWO_THIRDS,
    Tactic.RUN_AHEAD: Speed.FULL,
    Tactic.AGAIN: Speed.FULL,
}


def can_follow(setup: Setup) -> bool:
    """A homeward boat gives no chase."""
    return bool(setup.boat.salvo) and setup.spare_knots > 0 and not setup.boat.returning


def watches_for(tactic: Tactic, now: datetime, house: House) -> int:
    """How many watches after this one the attack will be made."""
    if tactic is Tactic.SHADOW:
        watch = timedelta(hours=house.sea.watch_hours)
        return next(n for n in count(1) if is_night(now + n * watch, house.sea))
    return house.tactics.chase.ahead_watches if tactic is Tactic.RUN_AHEAD else 1


def follow(boat: Boat, tactic: Tactic, scenario: Scenario) -> Boat:
    """The boat after a watch of this chase."""
    return on_surface(boat, slowest(_SPEEDS[tactic], boat.top_speed(False)), scenario)
