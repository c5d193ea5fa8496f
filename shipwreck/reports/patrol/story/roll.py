"""The roll of past captains in words."""

from collections import Counter

from shipwreck.files.patrol.captains import PastCaptain
from shipwreck.reports.words import capital, counted, listed

EMPTY = "Nobody is on the roll yet. A captain joins it when his patrol or career is over."


def career_line(captain: PastCaptain) -> str:
    sunk = f"{counted(captain.ships, 'ship')} of {captain.tons:,} tons" if captain.ships else "nothing sunk"
    medals = listed(name if n == 1 else f"{name} ({n})" for name, n in Counter(captain.decorations).items())
    return (
        f"{captain.boat}: {counted(captain.patrols, 'patrol')}, {sunk}. {capital(captain.fate)}."
        + f" {medals}." * bool(medals)
    )
