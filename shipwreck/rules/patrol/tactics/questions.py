"""The questions of an attack. Each choice carries its words and its odds, so a screen needs no rule."""

import re
from collections.abc import Sequence
from fractions import Fraction

from attrs import frozen

from shipwreck.rules.errors import Illegal, Unreadable
from shipwreck.rules.parsing import after_keyword, find_named, fold_number, pick_named, split_commas
from shipwreck.rules.patrol.attack import WITHDRAWAL
from shipwreck.rules.patrol.boat import Boat, Report
from shipwreck.rules.patrol.shipping import Sighting
from shipwreck.rules.patrol.tactics.terms import Tactic, Weather
from shipwreck.rules.referee import Question

CARRY_ON = "carry on"


@frozen
class Odds:
    """The exact chances from here to the end of this run, with every later choice at its default."""

    fires: Fraction = Fraction(0)
    sinks: Fraction = Fraction(0)
    """That at least one ship sinks."""
    tons: Fraction = Fraction(0)
    """The mean tonnage sunk."""
    damaged: Fraction = Fraction(0)
    sunk: Fraction = Fraction(0)
    """A sinking result, before the roll that may let the boat withdraw."""

    @property
    def lost(self) -> Fraction:
        return self.sunk * WITHDRAWAL.chances()[False]


@frozen
class Shot:
    ship: int
    """The target's index among the ships in sight."""
    torpedoes: int
    stern: bool = False


def shots_text(shots: Sequence[Shot]) -> str:
    return "fire " + ", ".join(f"{'stern ' * s.stern}{s.torpedoes} at {s.ship + 1}" for s in shots)


@frozen
class Choice:
    text: str
    """The answer that picks it."""
    label: str
    trade: str
    """What it gains and costs, in a sentence."""
    tactic: Tactic
    odds: Odds = Odds()
    odds_with_aircraft: Odds | None = None
    """The odds if an unseen aircraft is overhead, where there may be one and it would matter."""
    report: Report = Report.NONE
    shots: tuple[Shot, ...] = ()
    """For `Tactic.FIRE`. With none, the chart's die picks the target."""
    torpedoes: int = 0
    """How many it takes, if she fires."""
    fuel: float = 0
    """The per cent that it burns."""


@frozen
class Scene:
    """What the captain can see as he chooses."""

    sighting: Sighting
    boat: Boat
    night: bool
    weather: Weather = Weather.CLEAR
    air_possible: bool = False
    surfaced: bool = False
    """She is making this attack on the surface."""


@frozen
class Choose(Question[Choice]):
    """A moment of an attack. The first option is the default, which `carry on` picks too."""

    scene: Scene
    options: tuple[Choice, ...]

    @property
    def choices(self) -> tuple[str, ...]:
        return tuple(option.text for option in self.options)

    @property
    def details(self) -> dict[str, object]:
        def shown(odds: Odds) -> dict[str, str]:
            names = ("fires", "sinks", "tons", "damaged", "sunk", "lost")
            return {name: str(getattr(odds, name)) for name in names}

        details: dict[str, object] = {
            "ships": [ship.type.name for ship in self.scene.sighting.ships],
            "trades": {each.text: each.trade for each in self.options},
            "odds": {each.text: shown(each.odds) for each in self.options},
        }
        if any(each.odds_with_aircraft for each in self.options):
            details["odds_with_aircraft"] = {
                each.text: shown(each.odds_with_aircraft or each.odds) for each in self.options
            }
        return details

    @property
    def known(self) -> dict[str, Choice]:
        """Every fixed wording that is accepted."""
        return {option.text: option for option in self.options} | {CARRY_ON: self.options[0]}

    def read(self, text: str) -> Choice:
        return pick_named(text, self.known, "one of the choices")


@frozen
class Sighted(Choose):
    kind = "contact"
    usual_report: Report = Report.AFTER

    @property
    def prompt(self) -> str:
        sighting = self.scene.sighting
        return f"{sighting.name.capitalize()} in sight at {sighting.at}. Attack, report, or let it go?"

    @property
    def known(self) -> dict[str, Choice]:
        attacks = {each.report: each for each in self.options if each.tactic is Tactic.ATTACK}
        return super().known | ({"attack": attacks[self.usual_report]} if attacks else {})


@frozen
class Approach(Choose):
    kind = "approach"

    @property
    def prompt(self) -> str:
        return "We are in position. How shall we go in?"


@frozen
class Firing(Choose):
    kind = "fire"
    yards: int
    stern_tubes: int = 0

    @property
    def prompt(self) -> str:
        return f"Undetected, at {self.yards:,} yards. What shall we fire, and at which ships?"

    def read(self, text: str) -> Choice:
        """Besides those offered, any spread that the tubes allow: `fire 3 at 1, stern 2 at 3`."""
        spread = after_keyword(Tactic.FIRE, text)
        if not spread or find_named(text, self.known) is not None:
            return super().read(text)
        shots, boat = tuple(map(self._shot, split_commas(spread) or [spread])), self.scene.boat
        for stern, end, tubes in ((False, "bow", boat.salvo), (True, "stern", self.stern_tubes)):
            if (wanted := sum(shot.torpedoes for shot in shots if shot.stern is stern)) > tubes:
                raise Illegal(f"The {end} tubes can fire {tubes or 'none'}, not {wanted}.", "firing")
        if (wanted := sum(shot.torpedoes for shot in shots)) > boat.torpedoes:
            raise Illegal(f"That is {wanted} torpedoes, and the boat has {boat.torpedoes}.", "firing")
        return Choice(shots_text(shots), shots_text(shots).capitalize(), "", Tactic.FIRE, shots=shots)

    @property
    def known(self) -> dict[str, Choice]:
        return super().known | {Tactic.FIRE.value: self.options[0]}

    def _shot(self, text: str) -> Shot:
        found, ships = (
            re.fullmatch(r"(stern)?([1-9])at([0-9]{1,2})", fold_number(text)),
            self.scene.sighting.ships,
        )
        if not found:
            raise Unreadable(
                f"'{text}' is not a shot. Give torpedoes and a ship's number, as in 'fire 2 at 1'."
            )
        if not 1 <= int(found[3]) <= len(ships):
            raise Illegal(f"There is no ship {found[3]}. They are numbered up to {len(ships)}.", "firing")
        return Shot(int(found[3]) - 1, int(found[2]), bool(found[1]))


@frozen
class Counterattack(Choose):
    kind = "evade"

    @property
    def prompt(self) -> str:
        return "They have found us, and are coming in. How shall we get away?"


@frozen
class Afterwards(Choose):
    kind = "afterwards"

    @property
    def prompt(self) -> str:
        return "The enemy is awake now. Go after them again, or clear the area?"


@frozen
class Harbour(Choose):
    kind = "harbour"

    @property
    def prompt(self) -> str:
        return f"There are ships at anchor in {self.scene.sighting.name}. Go in after them?"
