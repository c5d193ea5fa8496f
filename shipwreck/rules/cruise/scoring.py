"""A cruise's score. All of these are house rules."""

from attrs import astuple, frozen

from shipwreck.rules.cruise.book import Ending
from shipwreck.rules.cruise.house import House
from shipwreck.rules.cruise.squadron import ships_present
from shipwreck.rules.cruise.state import Standing


@frozen
class Points:
    prizes: int
    warships: int
    alarm: int
    ships_home: int
    ending: int

    @property
    def total(self) -> int:
        return sum(astuple(self))


def points(standing: Standing, ending: Ending | None, house: House) -> Points:
    haul, score = standing.haul, house.score
    return Points(
        haul.prizes * score.prize + haul.indiamen * score.indiaman + haul.burnt * score.burnt,
        sum(rate.points for rate in haul.warships),
        haul.alarm * score.alarm,
        len(ships_present(standing.ships)) * score.ship_home * bool(ending and ending.home)
        + haul.seasoned_crews * score.seasoned_crew,
        ending.points if ending else 0,
    )
