"""The results of a batch: a row for each fleet, and a short account with its rolls."""

from shipwreck.reports.voyage.narration import sentence
from shipwreck.reports.words import arithmetic
from shipwreck.rules.events import Rolled
from shipwreck.rules.voyage import events as e
from shipwreck.rules.voyage.batch import Resolved
from shipwreck.rules.voyage.fleet import Unit
from shipwreck.rules.voyage.mishaps import ZONE


def fleet_story(fleet: Resolved) -> list[str]:
    """A line for each port and each zone."""
    lines: list[str] = []
    for event in fleet.events:
        match event:
            case e.Sailed() | e.Called() | e.Ended():
                lines.append(f"{sentence(event)}")
            case e.Entered(zone, _, turn):
                lines.append(f"Turn {turn}, {zone}:")
            case Rolled() if event.table is ZONE:
                lines[-1] += f" rolled {arithmetic(event)}."
            case Rolled() | e.Struck() | e.TurnedBack():
                lines[-1] += f" {sentence(event)}"
    return lines


def result_row(fleet: Resolved, seed: str) -> dict[str, str | int]:
    """The fleet's row in a batch's results. The column of each type of unit has the number left."""
    passage, plan = fleet.passage, fleet.passage.plan
    return {
        "name": fleet.name,
        "outcome": f"{passage.ending}",
        "from": plan.route.start,
        "to": plan.route.end,
        "at": passage.at,
        "turns": passage.clock.turn,
        "ap_left": passage.clock.ap,
        "zones": len(passage.track),
        **{unit.value: passage.fleet[unit] for unit in Unit},
        "troops": passage.troops,
        "units_lost": passage.lost.size,
        "troops_lost": plan.troops - passage.troops,
        "mishaps": ", ".join(event.mishap for event in fleet.events if isinstance(event, e.Struck)),
        "seed": seed,
        "account": " ".join(fleet_story(fleet)),
    }
