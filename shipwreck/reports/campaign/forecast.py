"""The forecast of a built-in battle turn, and the flight of a salvo, in words."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any

from shipwreck.play.campaign.battle_drafts import TacticsDraft
from shipwreck.play.campaign.fight import Leg
from shipwreck.reports.campaign import names
from shipwreck.reports.words import capital, listed, percent
from shipwreck.rules.campaign.battle.combat.forecast import Forecast, Prospect, Reach
from shipwreck.rules.campaign.battle.combat.orders import Course, Fire
from shipwreck.rules.campaign.battle.sheet import BattleSheet
from shipwreck.rules.campaign.setting import Setting
from shipwreck.rules.campaign.state import Stage
from shipwreck.rules.events import Seat

BOTH_IN_THE_OPEN = "Forecasts count the orders shown and the ships in sight, as if each came fully loaded."
_DOES = {Course.CLOSE: "closes", Course.HOLD: "holds", Course.WITHDRAW: "withdraws"}
_LEGS = {
    Leg.LAUNCH: "fired",
    Leg.AREA: "past the area defence",
    Leg.POINT: "past the point defence",
    Leg.HITS: "on target",
}


def leg_words(leg: Leg) -> str:
    """To follow the number of shots that are left."""
    return _LEGS[leg]


def reach_words(reach: Reach) -> str:
    return f"{capital(names.system_name(reach.weapon))} to {reach.miles} miles"


def fix_words(forecast: Forecast) -> str:
    """Empty for a side that needs none."""
    if forecast.fix is None:
        return ""
    if forecast.spotting:
        return "Has spotted the enemy" if forecast.has_fix else f"Spots this turn: {percent(forecast.fix)}"
    if forecast.has_fix:
        return "Has a radar fix"
    return f"Radar fix this turn: {percent(forecast.fix)}" if forecast.fix else "No radar fix is possible"


def hits_words(prospects: Sequence[Prospect]) -> str:
    return f"{sum(each.hits for each in prospects):.1f} hits" if prospects else "no shots"


def threat_words(prospects: Sequence[Prospect]) -> str:
    return f"On sensible orders, its ships in sight can expect up to {hits_words(prospects)} this turn."


def prospect_words(prospect: Prospect) -> str:
    return f"{prospect.hits:.1f} hits · sinks {percent(round(prospect.sinks, 9))}"


def range_words(chances: Mapping[int | None, Fraction]) -> str:
    """Of a stern chase, only the chance that the range opens: otherwise it stays as it is."""
    miles, chance = next(iter(chances.items()))
    said = "battle ends" if miles is None else f"{miles} miles"
    return said if chance == 1 else f"{percent(chance)}: {said}"


def supposing(forecast: Forecast) -> str:
    return f"if the enemy {_DOES[forecast.enemy_course]}"


def basis_words(forecast: Forecast) -> str:
    if not forecast.reaches:
        return "Nothing in sight can fire."
    if not forecast.rounds_known:
        return "Counts the ships in sight, as if each came fully loaded."
    return f"Counts your own ammunition{f', and hidden {listed(forecast.hidden)}' * bool(forecast.hidden)}."


def forecast_lines(
    setting: Setting, sheet: BattleSheet, side: Seat, changes: dict[str, Any]
) -> Iterator[str]:
    """The side's reach and orders, with what each choice should do. It knows only `sheet`.

    `changes` are as for a `TacticsDraft`. There are no lines unless the side is in a built-in battle's turn.
    """
    if sheet.stage is not Stage.FIGHTING or not sheet.of(side):
        return
    draft = TacticsDraft(setting, sheet, side, changes)
    forecast = draft.forecast()
    if forecast.reaches:
        yield f"Reach: {'; '.join(map(reach_words, forecast.reaches))}."
    if fix := fix_words(forecast):
        yield f"{fix}."
    yield f"{'Orders' if changes else 'Suggested'}: {draft.text}"
    ranges = (f"{course}, {range_words(chances)}" for course, chances in forecast.ranges.items())
    yield f"Next range, {supposing(forecast)}: {'; '.join(ranges)}."
    fires = (f"fire {fire}, {hits_words(forecast.prospects[fire])}" for fire in (Fire.HALF, Fire.FULL))
    yield f"Expect: {'; '.join(fires)}."
    yield from (f"At {each.target}: {prospect_words(each)}." for each in forecast.prospects[Fire.FULL])
    yield basis_words(forecast)
