"""Scenes: the last step of a task, and events at sea. Each is one choice, and at most one roll."""

from datetime import timedelta
from fractions import Fraction
from functools import cache, partial

from attrs import evolve, frozen

from shipwreck.rules.dice import Band, Mark, Modifier, Table, modifiers_of
from shipwreck.rules.events import PLAYER, PUBLIC, UMPIRE
from shipwreck.rules.parsing import pick_named
from shipwreck.rules.patrol.aftermath import suffer
from shipwreck.rules.patrol.attack import WITHDRAWAL, Blow
from shipwreck.rules.patrol.boat import Boat, is_night
from shipwreck.rules.patrol.breakdowns import Area
from shipwreck.rules.patrol.limits import Breakdown, Faults, Radar
from shipwreck.rules.patrol.navigation import fuel_home
from shipwreck.rules.patrol.scenario import Scenario
from shipwreck.rules.patrol.shipping import hidden_chance
from shipwreck.rules.patrol.state import Call, Patrol, Sortie
from shipwreck.rules.patrol.story.crew import Hand
from shipwreck.rules.patrol.story.naming import draw
from shipwreck.rules.patrol.story.numbers import Choice, Outcome, Scene, Setting, Story
from shipwreck.rules.patrol.story.records import Episode, SceneOpened
from shipwreck.rules.patrol.tactics.alertness import roused
from shipwreck.rules.referee import Question, Referee

SERIOUSNESS = {Area.BATTERIES: 7, Area.RADAR: 8, Area.TORPEDOES: 7, Area.ENGINES: 7}
"""The row of the published table that a scene's breakdown uses. None is final."""


@cache
def scene_table(needs: int) -> Table[bool]:
    bands = (Band(needs - 1, False, "it goes badly"), Band(needs, True, "it goes well"))
    return Table("scene", "How it goes", 6, bands, "scenes", Mark.HOUSE, dice=2, open_ended=True)


@frozen
class SceneChoice(Question[Choice]):
    """Asks what to do in a scene. 'carry on' is the first choice, which is the safest."""

    kind = "scene"
    scene: Scene
    sortie: Sortie
    story: Story

    @property
    def hand(self) -> Hand:
        assert self.sortie.crew
        return self.sortie.crew.hand(self.scene.role)

    def worded(self, text: str) -> str:
        return text.replace("{name}", self.hand.surname).replace("{place}", self.sortie.assignment.place.name)

    @property
    def prompt(self) -> str:
        return f"{self.scene.title}: what are your orders?"

    @property
    def choices(self) -> tuple[str, ...]:
        return tuple(choice.answer for choice in self.scene.choices)

    @property
    def modifiers(self) -> tuple[Modifier, ...]:
        hand = self.hand
        if hand.hurt:
            return modifiers_of({f"{hand.surname} is hurt": self.story.crew.hurt})
        return modifiers_of({f"{hand.surname}'s skill": hand.skill})

    def chance(self, choice: Choice) -> Fraction:
        """That it goes well."""
        if not choice.needs:
            return Fraction(1)
        bonus = sum(each.value for each in self.modifiers)
        return scene_table(choice.needs).chances(bonus).get(True, Fraction(0))

    def outcomes(self, choice: Choice) -> list[tuple[Fraction, Outcome]]:
        """Those that can happen, each with its chance."""
        well = self.chance(choice)
        return [each for each in ((well, choice.well), (1 - well, choice.badly)) if each[0]]

    def lost(self, choice: Choice) -> Fraction:
        """The chance of losing the boat, which only damage to one already damaged can do."""
        hit = sum((chance for chance, outcome in self.outcomes(choice) if outcome.damage), Fraction(0))
        return hit * WITHDRAWAL.chances()[False] * self.sortie.boat.damaged

    @property
    def details(self) -> dict[str, object]:
        odds = {
            each.answer: {"well": str(self.chance(each)), "lost": str(self.lost(each))}
            for each in self.scene.choices
        }
        return {"scene": self.scene.id, "odds": odds}

    def read(self, text: str) -> Choice:
        known = {choice.answer: choice for choice in self.scene.choices}
        return pick_named(text, known | {"carry on": self.scene.choices[0]}, "one of the choices")


def finish_task(patrol: Patrol, scenario: Scenario, referee: Referee) -> Patrol:
    """Play the task's own scene, if it has one, now that its hours are spent. It may add more."""
    scenes = scenario.story.at_sea.scenes if scenario.story else ()
    scene = next((each for each in scenes if each.task is patrol.sortie.assignment.task), None)
    return play_scene(patrol, scene, scenario, referee) if scene else patrol


def meet_event(patrol: Patrol, scenario: Scenario, referee: Referee) -> Patrol:
    """Roll for an event at sea, if this is a watch for one, and play it."""
    sortie, now = patrol.sortie, patrol.boat.now
    if not scenario.story or sortie.ending or now.hour not in (at_sea := scenario.story.at_sea).hours:
        return patrol
    quiet = timedelta(days=at_sea.quiet_days)
    if now < (sortie.episodes[-1].when + quiet if sortie.episodes else sortie.sailed + quiet / 2):
        return patrol
    if not referee.roll(hidden_chance("event", "An event at sea", at_sea.happens_on), UMPIRE):
        return patrol
    fitting = possible_events(sortie, scenario)
    seen = sortie.crew.seen if sortie.crew else ()
    fitting = [scene for scene in fitting if scene.id not in seen] or fitting
    return play_scene(patrol, draw("which-event", fitting, referee), scenario, referee) if fitting else patrol


def possible_events(sortie: Sortie, scenario: Scenario) -> list[Scene]:
    """Those that suit the boat as she is, have not happened yet, and cannot leave her short of fuel."""
    assert scenario.story
    boat, orders = sortie.boat, sortie.assignment
    there = boat.at in orders.place.spaces
    enemy = there or boat.at in scenario.theatre.air_cover
    holds = {
        Setting.NIGHT if is_night(boat.now, scenario.house.sea) else Setting.DAY: True,
        Setting.SUBMERGED if boat.submerged else Setting.SURFACED: True,
        Setting.ENEMY_WATERS if enemy else Setting.OPEN_SEA: True,
        Setting.ON_TASK: there and sortie.watches_on_task < scenario.house.task(orders.task).watches,
        Setting.OUTWARD: not boat.returning,
        Setting.RADAR: boat.radar is Radar.WORKING,
        Setting.ARMED: boat.salvo > 0,
    }
    spare, past = boat.fuel - fuel_home(boat, scenario, orders.base), {each.scene for each in sortie.episodes}
    return [
        scene
        for scene in scenario.story.at_sea.scenes
        if not scene.task
        and scene.id not in past
        and scene.since <= boat.now.date()
        and all(map(holds.get, scene.when))
        and all(
            spare + end.fuel > 0 for each in scene.choices for end in (each.well, each.badly) if end.fuel < 0
        )
    ]


def play_scene(patrol: Patrol, scene: Scene, scenario: Scenario, referee: Referee) -> Patrol:
    assert scenario.story
    asked = SceneChoice(PLAYER, scene, patrol.sortie, scenario.story)
    referee.tell(SceneOpened(scene.id, scene.title, asked.worded(scene.text)), PUBLIC)
    referee.meanwhile(partial(evolve, patrol=patrol))
    choice = referee.ask(asked)
    well = not choice.needs or referee.roll(scene_table(choice.needs), PUBLIC, modifiers=asked.modifiers)
    outcome, sortie, hand = choice.well if well else choice.badly, patrol.sortie, asked.hand
    text = asked.worded(outcome.text)
    episode = Episode(scene.id, scene.title, sortie.boat.now, choice.label, well, text, outcome.points)
    referee.tell(episode, PUBLIC)
    skill = min(scenario.story.crew.most_skill, hand.skill + outcome.learns)
    assert sortie.crew
    crew = evolve(sortie.crew, seen=(*sortie.crew.seen, scene.id))
    sortie = evolve(
        sortie,
        boat=_boat_after(sortie.boat, outcome),
        crew=crew.with_hand(evolve(hand, skill=skill, hurt=hand.hurt or outcome.hurt)),
        watches_on_task=max(0, sortie.watches_on_task - outcome.hours // scenario.house.sea.watch_hours),
        episodes=(*sortie.episodes, episode),
    )
    patrol = evolve(patrol, sortie=sortie)
    if outcome.alerts:
        until = sortie.boat.now + timedelta(hours=scenario.house.enemy.alert_hours)
        patrol = roused(evolve(patrol, alerted_until=until), scenario.house.tactics.alertness.radio, scenario)
    return suffer(patrol, Blow.DAMAGED, referee).calling(Call.ACTION) if outcome.damage else patrol


def _boat_after(boat: Boat, outcome: Outcome) -> Boat:
    return evolve(
        boat,
        fuel=min(100.0, boat.fuel + outcome.fuel),
        battery=max(0, boat.battery + outcome.battery),
        torpedoes=boat.torpedoes + outcome.torpedoes,
        faults=_broken(boat, outcome.breaks) if outcome.breaks else boat.faults,
    )


def _broken(boat: Boat, area: Area) -> Faults:
    faults, breakdown = boat.faults, Breakdown(area, SERIOUSNESS[area], boat.now)
    if any(each.area is area and each.effect.final for each in faults.breakdowns):
        return faults
    broken = tuple(dict.fromkeys((*faults.broken, area)))
    return evolve(faults, breakdowns=(*faults.breakdowns, breakdown), broken=broken)
