"""The crew, the admiral's review and the truth of the claims, in words and as JSON."""

from collections.abc import Iterator

from attrs import asdict
from attrs.filters import exclude

from shipwreck.reports.words import capital, counted
from shipwreck.rules.patrol.house import ShipType
from shipwreck.rules.patrol.state import Kill, Sortie
from shipwreck.rules.patrol.story.crew import Crew, Hand
from shipwreck.rules.patrol.story.records import CrewChange, Move
from shipwreck.rules.patrol.story.review import par
from shipwreck.rules.patrol.view import PatrolView

_SKILLS = ("green", "seasoned", "expert")


def ship_name(ship: ShipType) -> str:
    return f"{ship.name} {ship.called}".strip()


def captain(crew: Crew) -> str:
    return f"{crew.rank} {crew.captain}"


def fitness(hand: Hand) -> str:
    return "hurt" if hand.hurt else _SKILLS[min(hand.skill, len(_SKILLS) - 1)]


def present_crew(view: PatrolView) -> Crew | None:
    if view.sortie:
        return view.sortie.crew
    return review.crew if view.record and (review := view.record[-1].review) else None


def _change(change: CrewChange) -> str:
    who = f"{change.hand.name}, the {change.hand.role},"
    match change.move:
        case Move.LEARNED:
            return f"{who} is now {fitness(change.hand)}."
        case Move.PROMOTED:
            return f"{who} is promoted to another boat. {change.relief} takes his place."
        case Move.INVALIDED:
            return f"{who} goes to hospital. {change.relief} takes his place."


def honours(sortie: Sortie) -> list[str]:
    """What the patrol brought its captain."""
    if not (review := sortie.review) or not sortie.crew or not sortie.ending:
        return []
    late = ", posthumously" * (not sortie.ending.returned)
    said = {
        f"{sortie.crew.captain} is awarded the {review.decoration}{late}.": review.decoration,
        f"Promoted to {review.crew.rank}.": review.crew.rank != sortie.crew.rank,
    }
    return [sentence for sentence, applies in said.items() if applies]


def crew_news(sortie: Sortie) -> list[str]:
    return [_change(each) for each in sortie.review.changes] if sortie.review else []


def review_lines(sortie: Sortie) -> Iterator[str]:
    if review := sortie.review:
        yield f"Par was {review.par}. The admiral's endorsement: {review.verdict}. {review.endorsement}"
        yield from filter(None, map(" ".join, (honours(sortie), crew_news(sortie))))


def claims(view: PatrolView, sortie: Sortie) -> list[tuple[Kill, int | None]]:
    """Each ship claimed in a patrol, with her real tonnage if the view knows it."""
    before = sum(len(each.kills) for each in view.record if each.sailed < sortie.sailed)
    truth = dict(enumerate(view.truth))
    return [(kill, truth.get(n)) for n, kill in enumerate(sortie.kills, before)]


def truth_of(tons: int) -> str:
    return f"{tons:,} tons" if tons else "did not sink"


def reckoning(view: PatrolView) -> str:
    """The claims against the enemy's own records, or '' while those are secret or there is no claim."""
    if not view.truth:
        return ""
    ships, tons = sum(len(each.kills) for each in view.record), sum(each.tons for each in view.record)
    sunk = sum(map(bool, view.truth))
    shown = f"{counted(sunk, 'ship')} of {sum(view.truth):,} tons" if sunk else "that none sank"
    claimed = f"{counted(ships, 'ship')} of {tons:,} tons"
    return f"Claimed: {claimed}. The enemy's records, read after the war, show {shown}."


def expected_points(view: PatrolView, sortie: Sortie) -> int | None:
    story = view.scenario.story
    return par(sortie, view.scenario.house, story) if story else None


def status_lines(view: PatrolView) -> Iterator[str]:
    """At sea, the company and the par. In port, the last review."""
    if not (crew := present_crew(view)):
        return
    if view.sortie:
        yield f"{captain(crew)} commanding. Par is {expected_points(view, view.sortie)} points."
        yield "  " + "; ".join(f"{hand.name}, {hand.role}, {fitness(hand)}" for hand in crew.hands) + "."
    else:
        yield from review_lines(view.record[-1])
    if said := reckoning(view):
        yield said
        for kill, tons in (each for sortie in view.record for each in claims(view, sortie)):
            yield f"  {capital(ship_name(kill.ship))}, claimed at {kill.ship.tons:,}: {truth_of(tons or 0)}."


def crew_json(view: PatrolView) -> dict[str, object] | None:
    return asdict(crew, filter=exclude("seen")) if (crew := present_crew(view)) else None


def sortie_json(view: PatrolView, sortie: Sortie) -> dict[str, object]:
    shown = ("par", "verdict", "endorsement", "decoration", "relieved")
    return {
        "task": sortie.assignment.task,
        "place": sortie.assignment.place.name,
        "claims": [
            {"name": kill.ship.called, "type": kill.ship.name, "tons": kill.ship.tons, "true_tons": tons}
            for kill, tons in claims(view, sortie)
        ],
        "scenes": [
            {"scene": each.scene, "went_well": each.went_well, "points": each.points}
            for each in sortie.episodes
        ],
        "review": sortie.review and {key: getattr(sortie.review, key) for key in shown},
    }
