"""A plan's exact odds as plain text and as JSON."""

from collections.abc import Iterator

from shipwreck.reports.words import counted, percent
from shipwreck.rules.voyage.forecast import Forecast
from shipwreck.rules.voyage.plan import Plan


def forecast_json(plan: Plan, odds: Forecast) -> dict[str, object]:
    return {
        "plan": plan.text,
        "zones": list(plan.route.zones),
        "turns": odds.turns,
        "arrives": str(odds.arrives),
        "whole": str(odds.whole),
        "turns_back": str(odds.turns_back),
        "lost": str(odds.lost),
        "losses": {str(units): str(chance) for units, chance in odds.losses.items()},
    }


def forecast_lines(plan: Plan, odds: Forecast) -> Iterator[str]:
    route = plan.route
    yield f"{route.text}: {counted(len(route.zones), 'zone')}, {counted(odds.turns, 'turn')} with no mishap."
    yield "  " + ", ".join(f"{', '.join(leg.zones)}, {leg.end}" for leg in route.legs) + "."
    yield (
        f"  Arrives {percent(odds.arrives)}, whole {percent(odds.whole)}; "
        f"turns back {percent(odds.turns_back)}; is lost {percent(odds.lost)}."
    )
    yield f"  Mean loss: {float(odds.mean_loss):.2f} of {counted(plan.fleet.size, 'unit')}."
