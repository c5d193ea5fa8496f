"""After a patrol: its par, the admiral's endorsement, changes in the crew, and the truth of its claims."""

from collections.abc import Sequence

from attrs import evolve

from shipwreck.rules.events import UMPIRE
from shipwreck.rules.patrol.breakdowns import MID_1943
from shipwreck.rules.patrol.house import House, Rate
from shipwreck.rules.patrol.shipping import hidden_die
from shipwreck.rules.patrol.state import Sortie
from shipwreck.rules.patrol.story.crew import Crew, Hand
from shipwreck.rules.patrol.story.naming import draw, new_name
from shipwreck.rules.patrol.story.numbers import Story
from shipwreck.rules.patrol.story.records import CrewChange, Move, Review
from shipwreck.rules.referee import Referee


def par(sortie: Sortie, house: House, story: Story) -> int:
    """The points that are expected of this boat with these orders."""
    career, kind, task = story.career, sortie.boat.type, sortie.assignment.task
    more = next(each.points for each in career.pars if each.task is task)
    if kind.s_boat:
        more = more * career.s_boat_par // 100
    if not kind.sound_torpedoes and sortie.sailed.date() < MID_1943:
        more = more * career.dud_par // 100
    return house.task(task).points + house.score.home + more


def review(
    sortie: Sortie,
    points: int,
    idle: bool,
    earlier: Sequence[Review],
    house: House,
    story: Story,
    referee: Referee,
) -> Review:
    """A boat that is lost is still judged by her points, and her captain may be decorated for them."""
    assert sortie.crew
    assert sortie.ending
    career, expected = story.career, par(sortie, house, story)
    earned = [each for each in career.endorsements if 100 * points >= each.share * expected and not idle]
    row, crew = (earned or career.endorsements[:1])[-1], sortie.crew
    if not sortie.ending.returned:
        return Review(expected, "Lost with all hands", career.lost, row.decoration, 0, False, False, crew, ())
    running = [*(each.idle for each in earlier), idle][-career.idle_patrols :]
    relieved = sum(running) == career.idle_patrols
    verdict, text = (
        ("Relieved", career.relieved)
        if relieved
        else ("Idle", career.idle)
        if idle
        else (row.verdict, row.text)
    )
    merit = row.merit + sum(each.merit for each in earlier)
    rank = [each.name for each in career.ranks if merit >= each.merit][-1]
    crew, changes = _go_ashore(evolve(crew, rank=rank), story, referee)
    return Review(expected, verdict, text, row.decoration, row.merit, idle, relieved, crew, changes)


def _go_ashore(crew: Crew, story: Story, referee: Referee) -> tuple[Crew, tuple[CrewChange, ...]]:
    numbers, changes = story.crew, []
    taken = [crew.captain, *(hand.name for hand in crew.hands)]
    for hand in crew.hands:
        die = referee.roll(hidden_die("ashore", "After the patrol", 6), UMPIRE, subject=hand.role)
        if hand.hurt:
            move, on = Move.INVALIDED, numbers.invalided_on
        elif hand.skill == numbers.most_skill:
            move, on = Move.PROMOTED, numbers.promoted_on
        else:
            move, on = Move.LEARNED, numbers.learns_on
        if die > on:
            crew = crew.with_hand(evolve(hand, hurt=False))
        elif move is Move.LEARNED:
            crew = crew.with_hand(evolve(hand, skill=hand.skill + 1))
            changes.append(CrewChange(move, crew.hand(hand.role)))
        else:
            taken.append(new_name(story.names, taken, referee, hand.role))
            crew = crew.with_hand(Hand(hand.role, taken[-1]))
            changes.append(CrewChange(move, hand, taken[-1]))
    return crew, tuple(changes)


def true_tonnage(sortie: Sortie, story: Story, referee: Referee) -> tuple[int, ...]:
    """What each ship claimed really was, or 0 if she did not sink. A warship's size is never mistaken."""
    shares = [draw("claim", story.career.claims, referee) for _ in sortie.kills]
    return tuple(
        kill.ship.tons * (share if kill.ship.rate is Rate.MERCHANT else 100 * bool(share)) // 100
        for kill, share in zip(sortie.kills, shares, strict=True)
    )
