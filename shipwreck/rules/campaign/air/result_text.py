"""The flights lost in a tabletop strike, as they are typed: 'aircraft: strike 2, escort 1, cover 1'."""

from attrs import asdict

from shipwreck.rules.campaign.air.raids import Flights
from shipwreck.rules.campaign.counts import read_count
from shipwreck.rules.errors import Illegal, Unreadable
from shipwreck.rules.parsing import split_commas

AIRCRAFT = "aircraft"


def write_flights(lost: Flights) -> list[str]:
    """Its line of a result, if any flight is lost."""
    counts = ", ".join(f"{part} {count}" for part, count in asdict(lost).items() if count)
    return [f"{AIRCRAFT}: {counts}"] * bool(counts)


def read_flights(text: str, up: Flights) -> Flights:
    most, lost = asdict(up), dict[str, int]()
    for item in split_commas(text) or [""]:
        if not (count := read_count(item, most)) or count[0] in lost:
            raise Unreadable(f"'{item}' is not a loss. Give each once, as in 'strike 2, escort 1, cover 1'.")
        part, lost[part] = count
        if lost[part] > most[part]:
            raise Illegal(f"The {part} cannot lose {lost[part]} flights: it has {most[part]}.", "strikes")
    return Flights(**lost)
