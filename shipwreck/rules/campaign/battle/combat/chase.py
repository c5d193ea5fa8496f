"""How the two sides' courses change the range."""

from collections.abc import Mapping

from shipwreck.rules.campaign.battle.combat.detection import both_on_surface
from shipwreck.rules.campaign.battle.combat.orders import Course
from shipwreck.rules.campaign.battle.sheet import BattleSheet
from shipwreck.rules.campaign.setting import Setting
from shipwreck.rules.events import Seat

_BANDS = {Course.CLOSE: -1, Course.HOLD: 0, Course.WITHDRAW: 1}


def bands_opened(setting: Setting, sheet: BattleSheet, courses: Mapping[Seat, Course]) -> int | None:
    """Negative if the range closes. None in a stern chase at equal speeds, which the die decides."""
    change = sum(_BANDS[course] for course in courses.values())
    fleeing = next((side for side, course in courses.items() if course is Course.WITHDRAW), None)
    if change or not fleeing:
        return change
    quarry, hunter = (_speed(setting, sheet, side) for side in (fleeing, setting.enemy(fleeing)))
    return None if quarry == hunter else 1 if quarry > hunter else -1


def range_after(setting: Setting, sheet: BattleSheet, opened: int) -> int | None:
    """In miles. None if those who withdraw have got away."""
    ranges = setting.house.battle.range
    last = len(ranges.bands) - 1 if both_on_surface(sheet) else ranges.band(ranges.submarine_reach)
    band = max(0, ranges.band(sheet.miles) + opened)
    return None if opened > 0 and band > last else ranges.bands[band]


def _speed(setting: Setting, sheet: BattleSheet, side: Seat) -> int:
    """The side's speed in a chase: that of its slowest ship in sight, leaving out any that cannot move."""
    speeds = [setting.house.speeds.of_ship(ship) for force in sheet.of(side) for ship in force.ships]
    return min(filter(None, speeds), default=0) if speeds else setting.house.battle.range.unseen_speed
