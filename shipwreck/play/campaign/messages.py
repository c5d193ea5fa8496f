"""One message that answers a whole private visit, so that a turn by mail takes one a side."""

from shipwreck.rules.campaign.forces import Fleet
from shipwreck.rules.campaign.intel.air_patrol import Search
from shipwreck.rules.campaign.orders.plotting import Plot, names_no_group
from shipwreck.rules.campaign.view import CampaignView
from shipwreck.rules.errors import Refusal, Unreadable
from shipwreck.rules.parsing import after_keyword, all_named, split_lines


def visit_answers(view: CampaignView, search: Search, text: str, real_dice: bool) -> list[str]:
    """The air patrol's answer, and then the plot's if the text has one.

    A plot is checked here, so that its refusal comes before the patrol has flown.
    """
    spaces, plots = [], []
    for line in split_lines(text):
        if (patrol := _patrol_in(line, view.fleet)) is None:
            plots.append(line)
        else:
            spaces.append(patrol)
    patrol, plot = "; ".join(spaces), "; ".join(plots)
    if not plot:
        return [patrol]
    if not patrol:
        raise Unreadable(
            f"'{plots[0]}' is not a search, and the air patrol comes first. To send both at once, begin with "
            "a line such as 'search E5 E6' or 'search none'."
        )
    if search.read(patrol) and real_dice:
        raise Refusal("With real dice, send the air patrol by itself: its dice are thrown before the plot.")
    Plot(view.seat, view.setting, view.fleet).read(plot)
    return [patrol, plot]


def _patrol_in(line: str, fleet: Fleet) -> str | None:
    """What the line says of the air patrol, or None if it belongs to the plot."""
    head, colon, _ = line.partition(":")
    if names_no_group(line) or (colon and all_named(head, fleet.by_name, str)):
        return None
    if (rest := after_keyword("search", line.replace(":", " ", 1))) is not None:
        return rest
    return None if colon else line
