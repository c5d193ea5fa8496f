"""The voyage's procedures that can be rolled by themselves."""

from shipwreck.rules.dice import Table
from shipwreck.rules.parameters import Number, OneOf, Text
from shipwreck.rules.procedures import Procedure, ProcedureResult
from shipwreck.rules.referee import Referee
from shipwreck.rules.voyage.fleet import Fleet, Rounding, read_fleet
from shipwreck.rules.voyage.house import House
from shipwreck.rules.voyage.loyalty import roll_loyalty
from shipwreck.rules.voyage.mishaps import REEF, STORM, Mishap, roll_for_zone, roll_less_nav
from shipwreck.rules.voyage.plan import AP, LOYALTY, NAV


def _sea_zone(
    referee: Referee, nav: int, fleet: Fleet, ap: int, loyalty: int, rounding: Rounding, house: House
) -> ProcedureResult:
    blow = roll_for_zone(nav, ap, referee)
    left = fleet - blow.losses(fleet, rounding)
    sunk = fleet.size and not left.size
    fails = blow.check and not sunk and not roll_loyalty(blow.mishap, loyalty, nav, house, referee)
    counts = {unit.value: left[unit] for unit in fleet.units}
    facts = {"fleet": counts, "ap": blow.ap_after(ap), "turns_back": fails}
    return ProcedureResult(blow.mishap.value if blow.mishap else "none", facts)


def _percentage_lost(table: Table[int], title: str) -> Procedure:
    def play(referee: Referee, nav: int) -> str:
        return str(roll_less_nav(table, nav, referee))

    return Procedure(table.id, table.title, title, table.rule, play, (NAV,), pattern="{}% lost")


PROCEDURES = (
    Procedure(
        "sea-zone",
        "Sea zone",
        "What befalls a fleet that enters a sea zone",
        "zones",
        _sea_zone,
        (
            NAV,
            Text("fleet", "Fleet", "The units of each type, as in XT=10,XW=2.", "none", read_fleet),
            Number("ap", "AP left", "The AP left after paying for the zone.", 0, 0, AP.most),
            LOYALTY,
            OneOf("rounding", "Rounding", "How losses are rounded.", {each.value: each for each in Rounding}),
        ),
        {"none": "Safe passage"} | {mishap.value: mishap.label for mishap in Mishap},
        uses_house=True,
    ),
    _percentage_lost(STORM, "The percentage of a fleet that is lost in a storm"),
    _percentage_lost(REEF, "The percentage of a fleet that is lost on reefs"),
)
