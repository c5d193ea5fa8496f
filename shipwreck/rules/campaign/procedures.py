"""The campaign's procedures that can be rolled by themselves."""

from fractions import Fraction
from itertools import count

from shipwreck.rules.campaign import tables
from shipwreck.rules.campaign.air import tables as air
from shipwreck.rules.campaign.air.gauntlet import hit_chances, run_the_gauntlet
from shipwreck.rules.campaign.air.raids import Flights
from shipwreck.rules.campaign.house import House
from shipwreck.rules.campaign.intel.air_patrol import MOST_SPACES, search_tables
from shipwreck.rules.campaign.ships import Fate
from shipwreck.rules.events import PUBLIC
from shipwreck.rules.odds import chain_odds
from shipwreck.rules.parameters import Number, OneOf, Switch
from shipwreck.rules.procedures import Procedure
from shipwreck.rules.referee import Referee

_MOST_FLIGHTS = 20
_FATES = {Fate.UNDER_WAY: "under-way", Fate.FOUNDERS: "sinks"}


def _break_off(referee: Referee) -> str:
    return str(next(turn for turn in count(1) if tables.breaks_off(turn, referee)))


def _air_search(referee: Referee, spaces: int) -> str:
    return str(sum(referee.roll(table, PUBLIC) is not tables.Look.FAILED for table in search_tables(spaces)))


def _replot(referee: Referee, die: int) -> str:
    return "change" if referee.roll(tables.replot(die), PUBLIC) else "keep"


def _starting_range(referee: Referee, house: House, night: bool, submarine: bool) -> str:
    table = tables.starting_range(house.starting_range, both_surface=not submarine)
    return str(referee.roll(table, PUBLIC, modifiers=table.modifiers if night else ()))


def _crippled(referee: Referee, house: House) -> str:
    fate = Fate.ROLL
    while fate is Fate.ROLL:
        fate = referee.roll(tables.crippled(house.crippled), PUBLIC)
    return _FATES[fate]


def _crippled_odds(house: House) -> dict[str, Fraction]:
    table = tables.crippled(house.crippled)
    ends = chain_odds(Fate.ROLL, lambda _, referee: referee.roll(table, PUBLIC), lambda fate: fate in _FATES)
    return {_FATES[fate]: chance for fate, chance in ends.items()}


def _strike_search(referee: Referee, house: House, lead: str) -> str:
    return "finds" if referee.roll(air.finding(house.air, air.Lead(lead)), PUBLIC) else "misses"


def _air_strike(referee: Referee, house: House, strike: int, escort: int, cover: int, flak: int) -> str:
    up = Flights(strike, escort, cover)
    return str(run_the_gauntlet(house.air, up, lambda most: min(most, flak), ("", ""), referee)[0])


def _air_strike_odds(house: House, strike: int, escort: int, cover: int, flak: int) -> dict[str, Fraction]:
    chances = hit_chances(house.air, Flights(strike, escort, cover), flak)
    return {str(hits): chance for hits, chance in sorted(chances.items())}


def _system_repair(referee: Referee) -> str:
    return "repaired" if referee.roll(tables.SYSTEM_REPAIR, PUBLIC) else "destroyed"


PROCEDURES = (
    Procedure(
        "break-off",
        "Breaking off",
        "The battle turn on which a battle breaks off",
        "break-off",
        _break_off,
        pattern="Turn {}",
    ),
    Procedure(
        "air-search",
        "Air patrol",
        "The number of spaces that an air patrol searches",
        "air-patrols",
        _air_search,
        (Number("spaces", "Spaces", "How many spaces the patrol tries to cover.", 1, 1, MOST_SPACES),),
        pattern="{} searched",
    ),
    Procedure(
        "re-plot",
        "Re-plot",
        "Whether a group may change its last step",
        "re-plot",
        _replot,
        (OneOf("die", "Die", "The die that the game uses; d10 unless given.", {"d10": 10, "d6": 6}),),
        {"change": "May change the step", "keep": "Keeps the plot"},
    ),
    Procedure(
        "starting-range",
        "Starting range",
        "The range in miles at which a battle begins",
        "battle",
        _starting_range,
        (
            Switch("night", "At night", "The battle is at night."),
            Switch("submarine", "One side has only submarines", "One side has no ship on the surface."),
        ),
        pattern="{} miles",
        uses_house=True,
    ),
    Procedure(
        "crippled-ship",
        "Crippled ship",
        "What becomes of a crippled ship at the end of the shift",
        "repairs",
        _crippled,
        labels={"under-way": "Under way, heavily damaged", "sinks": "Sinks"},
        find_odds=_crippled_odds,
        uses_house=True,
    ),
    Procedure(
        "strike-search",
        "Strike's search",
        "Whether an air strike finds what is in its space",
        air.RULE,
        _strike_search,
        (
            OneOf(
                "lead",
                "Flown on",
                "What it has to go on; a report unless given.",
                {str(each): str(each) for each in air.Lead},
            ),
        ),
        {"finds": "Finds what is there", "misses": "Loses its way"},
        uses_house=True,
    ),
    Procedure(
        "air-strike",
        "Air strike",
        "The hits that a strike scores through fighters and flak",
        air.RULE,
        _air_strike,
        (
            Number("strike", "Strike flights", "How many flights attack.", 6, 1, _MOST_FLIGHTS),
            Number("escort", "Escorts", "How many flights of fighters go with them.", 0, 0, _MOST_FLIGHTS),
            Number("cover", "Cover", "How many flights of fighters defend.", 0, 0, _MOST_FLIGHTS),
            Number("flak", "Flak", "The ships' shots at aircraft.", 0, 0, 99),
        ),
        pattern="Hits: {}",
        find_odds=_air_strike_odds,
        uses_house=True,
    ),
    Procedure(
        "system-repair",
        "System repair",
        "What becomes of a system that was knocked out",
        "repairs",
        _system_repair,
        labels={"repaired": "Working again", "destroyed": "Lost for good"},
    ),
)
