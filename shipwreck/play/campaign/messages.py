"""One message that answers a whole private visit, so that a turn by mail takes one a side."""

import re

from shipwreck.rules.campaign.air.orders import NONE, AirOrders, is_air_order
from shipwreck.rules.campaign.forces import Fleet
from shipwreck.rules.campaign.intel.air_patrol import Search
from shipwreck.rules.campaign.orders.plotting import Plot, names_no_group
from shipwreck.rules.campaign.view import CampaignView
from shipwreck.rules.errors import Refusal, Unreadable
from shipwreck.rules.parsing import all_named, split_lines, split_named


def visit_answers(view: CampaignView, search: Search, text: str, real_dice: bool) -> list[str]:
    """The searches, and then any air orders and plot that the text has, as answers to give in turn.

    The later ones are checked here, so that a refusal comes before any patrol has flown.
    """
    fleet, spaces, orders, plots = view.fleet, [], [], []
    for line in split_lines(text):
        if _is_air_order(line, fleet):
            orders.append(line)
        elif (patrol := _patrol_in(line, fleet)) is None:
            plots.append(line)
        else:
            spaces.append(patrol)
    patrol, air, plot = "; ".join(spaces), "; ".join(orders) or NONE, "; ".join(plots)
    if not plots and not orders:
        return [patrol]
    if not patrol:
        raise Unreadable(
            f"'{(orders + plots)[0]}' is not a search, and the air patrol comes first. To send both at once, "
            "begin with a line such as 'search E5 E6' or 'search none'."
        )
    if (patrols := search.read(patrol)) and real_dice:
        raise Refusal("With real dice, send the air patrol by itself: its dice are thrown before the plot.")
    AirOrders(view.seat, view.setting, fleet, view.turn, tuple(patrols)).read(air)
    if plot:
        Plot(view.seat, view.setting, fleet).read(plot)
    return [patrol, *[air] * bool(fleet.squadrons), *[plot] * bool(plot)]


def _is_air_order(line: str, fleet: Fleet) -> bool:
    names = [squadron.name for squadron in fleet.squadrons]
    return bool(names) and is_air_order(split_named(line, names)[2])


def _patrol_in(line: str, fleet: Fleet) -> str | None:
    """What the line says of the searches, or None if it belongs to the plot."""
    head, colon, _ = split_named(line, names := [squadron.name for squadron in fleet.squadrons])
    if colon and all_named(head, names, str):
        return line
    if names_no_group(line) or (colon and all_named(head, fleet.by_name, str)):
        return None
    if found := re.fullmatch(r"search(?:[\s:]+(.*))?", line, re.IGNORECASE):
        return found[1] or ""
    return None if colon else line
