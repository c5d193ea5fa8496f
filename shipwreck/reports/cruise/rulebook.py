"""What the cruise's rulebook works out from the scenario."""

from shipwreck.reports.rulebook import faces
from shipwreck.reports.words import capital, listed
from shipwreck.rules.cruise.scenario import Scenario
from shipwreck.rules.cruise.squadron import QUALITIES


def figures(scenario: Scenario) -> dict[str, object]:
    house = scenario.house
    rates = sorted(house.rates, key=lambda rate: -rate.guns)
    crews = [f"{share}% if {name}" for name, share in zip(QUALITIES, house.gunnery.quality, strict=True)]
    ships = [
        (
            ship.name,
            capital(ship.rate.name),
            capital(QUALITIES[ship.quality]),
            faces(ship.late_on, 6) if ship.late_on <= 6 else "Never",
        )
        for ship in scenario.ships
    ]
    endings = dict.fromkeys(
        (ending.title, ending.points)
        for paragraph in scenario.paragraphs
        for ending in (paragraph.ending, *(exit.ending for exit in paragraph.exits))
        if ending and ending.points
    )
    return {
        "squadron": [("Ship", "Rate", "Crew", "Late on"), *ships],
        "rates": [
            ("Rate", "Guns", "Hull", "Points, if taken"),
            *((capital(rate.name), rate.guns, rate.hull, rate.points) for rate in rates),
        ],
        "endings": [("Ending", "Points"), *sorted(endings, key=lambda ending: -ending[1])],
        "hit_with_gauge": house.gunnery.hit_on + house.gunnery.gauge,
        "crews": listed(reversed(crews)),
        "british_crews": QUALITIES[house.gunnery.british_quality],
        "most_drill": house.gunnery.drill * house.gunnery.most_drill,
        "warship_points": " to ".join(str(end(rate.points for rate in rates)) for end in (min, max)),
    }
