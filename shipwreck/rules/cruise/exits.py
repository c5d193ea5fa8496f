"""The choice at the end of a paragraph, with what each way risks."""

from collections.abc import Iterator
from fractions import Fraction

from attrs import evolve, frozen

from shipwreck.rules.cruise.book import Bonus, Do, Effect, Exit, Paragraph, Roll, table_of
from shipwreck.rules.cruise.scenario import Scenario
from shipwreck.rules.cruise.state import Cruise, Standing
from shipwreck.rules.cruise.strangers import encounter_test
from shipwreck.rules.cruise.tables import SCURVY, SCURVY_ABOVE
from shipwreck.rules.dice import Modifier
from shipwreck.rules.parsing import answer_name, find_named, pick_named
from shipwreck.rules.referee import Question


def bonus(roll: Roll, standing: Standing) -> tuple[Modifier, ...]:
    values = {Bonus.WAITS: standing.waits, Bonus.PURSUIT: standing.pursuit, Bonus.ALARM: standing.haul.alarm}
    return (Modifier(f"for {roll.plus}", values[roll.plus]),) if roll.plus and values[roll.plus] else ()


def scurvy_bonus(scenario: Scenario, standing: Standing) -> tuple[Modifier, ...]:
    worse = scenario.options.worsening_scurvy and standing.scurvy
    return (Modifier("for earlier cases", standing.scurvy),) if worse else ()


def exits_of(cruise: Cruise) -> tuple[Exit, ...]:
    return exits_at(cruise.paragraph, cruise.scenario.book[cruise.place])


def exits_at(here: Paragraph, place: Paragraph) -> tuple[Exit, ...]:
    own = [evolve(exit, to=place.number) if exit.back else exit for exit in here.exits]
    lent = place.exits if here.borrows_exits else ()
    return (*own, *(exit for exit in lent if not exit.once and exit.to != here.number))


@frozen
class Risk:
    what: str
    chance: Fraction
    ends: bool = False
    roll: str = ""
    """The title of the roll that it is a row of."""


@frozen
class Onward(Question[Exit]):
    """Asks which of a paragraph's exits to take."""

    kind = "exit"
    scenario: Scenario
    standing: Standing
    exits: tuple[Exit, ...]

    @property
    def prompt(self) -> str:
        return "Which way? " + " ".join(f"{self.naming(exit)}: {exit.label}." for exit in self.exits)

    def naming(self, exit: Exit) -> str:
        """The answer that chooses the exit: its paragraph's number if that is unique, or else its name."""
        alone = exit.to is not None and [each.to for each in self.exits].count(exit.to) == 1
        return str(exit.to) if alone else answer_name(exit.port or exit.label)

    @property
    def choices(self) -> tuple[str, ...]:
        return tuple(map(self.naming, self.exits))

    @property
    def details(self) -> dict[str, object]:
        risks = {
            self.naming(exit): {risk.what: str(risk.chance) for risk in self.risks(exit)}
            for exit in self.exits
        }
        return {"odds": risks}

    def read(self, text: str) -> Exit:
        by_label = find_named(text, {exit.label: exit for exit in self.exits})
        return by_label or pick_named(
            text, dict(zip(self.choices, self.exits, strict=True)), "one of the exits"
        )

    def ends(self, exit: Exit) -> bool:
        """Whether the exit leads to an ending, at once or by every way out of the next paragraph."""
        there = None if exit.roll or exit.to is None else self.scenario.book[exit.to]
        if not there or there.roll:
            return bool(exit.ending)
        return bool(exit.ending or there.ending or (there.exits and all(each.ending for each in there.exits)))

    def risks(self, exit: Exit) -> list[Risk]:
        """The rolls that taking the exit brings about, each with its exact odds if it is reached."""
        standing = _after(self.standing, exit.effects)
        if exit.roll:
            return list(self._rows(exit.roll, standing))
        if exit.to is None:
            return []
        there = self.scenario.book[exit.to]
        time = there.seatime + sum(e.number for e in there.effects if e.do is Do.STAY)
        # Once she is home, the calendar cannot run out.
        if standing.calendar + time * (not there.is_home) >= self.scenario.house.calendar:
            return [Risk("the season is over", Fraction(1), ends=True)]
        rows = self._rows(there.roll, _after(standing, there.effects)) if there.roll else ()
        return [*_on_arrival(self.scenario, there, standing), *rows]

    def _rows(self, roll: Roll, standing: Standing) -> Iterator[Risk]:
        chances = table_of(roll).chances(sum(modifier.value for modifier in bonus(roll, standing)))
        for number, chance in sorted(chances.items()):
            row = roll.rows[number]
            ends = row.to is not None and self.scenario.book[row.to].ending is not None
            yield Risk(row.label, chance, ends, roll.title)


def _after(standing: Standing, effects: tuple[Effect, ...]) -> Standing:
    """The standing with the effects' changes to the counts that modify rolls."""

    def more(do: Do) -> int:
        return sum(effect.number for effect in effects if effect.do is do)

    haul = evolve(standing.haul, alarm=standing.haul.alarm + more(Do.ALARM))
    return evolve(
        standing, waits=standing.waits + more(Do.WAIT), pursuit=standing.pursuit + more(Do.PURSUIT), haul=haul
    )


def _on_arrival(scenario: Scenario, there: Paragraph, standing: Standing) -> Iterator[Risk]:
    if rolls := min(there.seatime, max(0, standing.seatime + there.seatime - SCURVY_ABOVE)):
        healthy = SCURVY.chances(sum(each.value for each in scurvy_bonus(scenario, standing)))
        yield Risk("scurvy", 1 - healthy.get(False, Fraction(0)) ** rolls)
    if there.encounter_on:
        what = "an encounter" if there.encounter_to is None else "the British find you"
        yield Risk(what, encounter_test(there.encounter_on).chances()[True])
