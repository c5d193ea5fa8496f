"""A built-in battle as its events have shown it so far."""

from attrs import define, evolve, field

from shipwreck.rules.campaign.battle.combat import events as combat
from shipwreck.rules.campaign.events import SubmarineFound
from shipwreck.rules.campaign.forces import Key
from shipwreck.rules.events import Event, Rolled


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
