"""A built-in battle as its events have shown it so far."""

from collections.abc import Iterable
from enum import StrEnum

from attrs import asdict, define, evolve, field

from shipwreck.rules.campaign.air.raids import Flights
from shipwreck.rules.campaign.battle.combat import events as combat
from shipwreck.rules.campaign.events import SubmarineFound
from shipwreck.rules.campaign.forces import Key
from shipwreck.rules.events import Event, Rolled

_SHOT_AT = {"cover-fire": "escort", "escort-fire": "cover", "intercept": "strike", "flak": "strike"}


class Leg(StrEnum):
    """A part of a salvo's flight. After the launch, each is the id of the table that is rolled for it."""

    LAUNCH = "launch"
    AREA = "area-defence"
    POINT = "point-defence"
    HITS = "hits"


@define
class Fight:
    miles: int
    models: dict[Key, combat.Model]
    miles_before: int
    turn: int = 1
    salvo: combat.Salvo | None = None
    rolls: list[Rolled] = field(factory=list)
    """Since the last salvo was fired."""

    @classmethod
    def joined(cls, event: combat.BattleJoined) -> "Fight":
        return cls(event.miles, {(model.side, model.name): model for model in event.models}, event.miles)

    @property
    def legs(self) -> dict[Leg, int]:
        """The shots of the present salvo that are left after each leg that it has flown."""
        if not self.salvo:
            return {}
        legs = {Leg.LAUNCH: (left := self.salvo.shots)}
        for roll in self.rolls:
            if roll.table.id in tuple(Leg):
                left = legs[Leg(roll.table.id)] = (
                    roll.total if roll.table.id == Leg.HITS else left - roll.total
                )
        return legs

    def follow(self, event: Event) -> None:
        match event:
            case combat.BattleTurnBegan(turn):
                self.turn, self.salvo, self.rolls = turn, None, []
            case combat.Salvo():
                self.salvo, self.rolls = event, []
            case Rolled():
                self.rolls.append(event)
            case combat.Struck(side, ship, damage):
                self.models[side, ship] = evolve(self.models[side, ship], damage=damage)
            case SubmarineFound(side, ship, _, picture, damage):
                self.models[side, ship] = combat.Model(side, ship, picture, True, damage)
            case combat.RangeChanged(miles):
                self.miles_before, self.miles, self.salvo = self.miles, miles, None


def flights_left(up: Flights, rolls: Iterable[Rolled]) -> Flights:
    """Those still in the air after these rolls of a strike."""
    left = asdict(up)
    for roll in rolls:
        if part := _SHOT_AT.get(roll.table.id):
            left[part] = max(0, left[part] - roll.total)
    return Flights(**left)
