"""The log as a side reads it during play."""

from collections.abc import Iterable

from shipwreck.play.campaign.situation import QUIET_TABLES
from shipwreck.reports.campaign.narration import is_miss, log_lines
from shipwreck.rules.campaign import events as e
from shipwreck.rules.campaign.battle.combat import events as combat
from shipwreck.rules.campaign.tables import INITIATIVE
from shipwreck.rules.campaign.view import CampaignView
from shipwreck.rules.events import UMPIRE, Entry, Rolled


def worth_reading(
    view: CampaignView, entries: Iterable[Entry], plots: bool = False, salvos: bool = False
) -> list[tuple[str, str]]:
    """The log without what the chart and the dice show better."""

    def shown(entry: Entry) -> bool:
        match entry.event:
            case e.Stepped(retreat=retreat):
                return retreat
            case e.Plotted() | e.Deployed() | e.GameEnded():
                return plots
            case e.Considered():
                return False
            case Rolled() as roll if is_miss(roll):
                return salvos and entry.audience != UMPIRE
            case Rolled(table):
                unseen = entry.audience == UMPIRE or table.id in (*QUIET_TABLES, INITIATIVE.id)
                return (
                    not unseen
                    and table.rule not in ("fire", "damage")
                    and (salvos or table.rule != "detection")
                )
        return salvos or not isinstance(entry.event, combat.EVENTS)

    return [(f"Turn {turn}", said) for turn, said in log_lines(view, filter(shown, entries))]
