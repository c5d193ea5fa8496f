"""What the patrol's rulebook works out from the house numbers."""

from shipwreck.files.patrol.story import shipped_story
from shipwreck.reports.patrol.story.rulebook import story_figures
from shipwreck.reports.words import capital, counted, listed, signed
from shipwreck.rules.patrol.house import YARDS_AN_INCH
from shipwreck.rules.patrol.scenario import Scenario
from shipwreck.rules.patrol.tactics.alertness import HUNTERS_DIE


def figures(scenario: Scenario) -> dict[str, object]:
    house, alertness = scenario.house, scenario.house.tactics.alertness
    boats = [
        ("", "Torpedoes", "Days of stores", "Knots, surfaced", "Knots, submerged"),
        *(
            (boat.name, boat.torpedoes, boat.days, _row(boat.surfaced_knots), _row(boat.submerged_knots))
            for boat in house.boats
        ),
    ]
    ships = [(capital(ship.name), ship.tons, signed(ship.ease), ship.hits) for ship in house.ships]
    return {
        **{f"{each.task}_time": _time(each.watches * house.sea.watch_hours) for each in house.tasks},
        **story_figures(scenario.story or shipped_story()),
        "boats": list(zip(*boats, strict=True)),
        "ships": [("Target", "Tons", "To hit", "Explosions to sink"), *ships],
        "hit_by_range": listed(
            f"{row.hit_on} at {row.inches * YARDS_AN_INCH:,} yards" for row in house.torpedoes.ranges
        ),
        "yards_an_inch": YARDS_AN_INCH,
        "ahead_time": _time(house.tactics.chase.ahead_watches * house.sea.watch_hours),
        "hunters_on_station": f"{alertness.finds_on_station} in {HUNTERS_DIE}",
        "hunters_under_way": f"{alertness.finds_under_way} in {HUNTERS_DIE}",
        "report_shares": listed(map(str, alertness.report_shares)),
        "stalest_hint": max(house.enemy.hint_hours),
        "report_points": ", ".join(f"{force.name} {force.credit}" for force in house.forces),
        "task_points": " to ".join(str(end(each.points for each in house.tasks)) for end in (min, max)),
    }


def _row(numbers: tuple[int, ...]) -> str:
    return ", ".join(map(str, numbers))


def _time(hours: int) -> str:
    return counted(hours // 24, "day") if hours > 48 and hours % 24 == 0 else counted(hours, "hour")
