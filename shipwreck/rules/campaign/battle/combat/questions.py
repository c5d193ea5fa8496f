"""What each side is asked in a built-in battle. Both answers are given in the open."""

from attrs import evolve, frozen

from shipwreck.rules.campaign.battle.combat.advice import suggested_tactics
from shipwreck.rules.campaign.battle.combat.numbers import Numbers
from shipwreck.rules.campaign.battle.combat.orders import Course, Fire, Tactics
from shipwreck.rules.campaign.battle.sheet import BattleSheet
from shipwreck.rules.campaign.ships import Damage, Ship
from shipwreck.rules.errors import Illegal, Unreadable
from shipwreck.rules.parsing import (
    after_keyword,
    answer_name,
    fold_name,
    pick_named,
    split_commas,
    split_lines,
)
from shipwreck.rules.referee import Question

FIGHT_IT_OUT = "fight it out"
_ORDERS: dict[str, Course | Fire] = {course.value: course for course in Course}
_ORDERS |= {f"fire {fire}": fire for fire in Fire}


@frozen
class BattleOrders(Question[Tactics | None]):
    """Asks for a turn's orders. An answer that reads as None follows the suggested ones from then on."""

    kind = "tactics"
    sheet: BattleSheet
    numbers: Numbers

    @property
    def advice(self) -> Tactics:
        return suggested_tactics(self.sheet, self.seat, self.numbers)

    @property
    def prompt(self) -> str:
        return (
            f"Battle turn {self.sheet.turn}, at {self.sheet.miles} miles. Give orders ('close; fire half; "
            f"target SHIP, SHIP; screen SHIP'), or '{FIGHT_IT_OUT}'."
        )

    @property
    def choices(self) -> tuple[str, ...]:
        advice = self.advice
        return (FIGHT_IT_OUT, *(evolve(advice, course=course).text for course in Course))

    @property
    def details(self) -> dict[str, object]:
        return {"at": self.sheet.at}

    def read(self, text: str) -> Tactics | None:
        if fold_name(text) == fold_name(FIGHT_IT_OUT):
            return None
        if not split_lines(text):
            raise Unreadable(f"The answer is empty. '{FIGHT_IT_OUT}' leaves the battle to sensible orders.")
        tactics = Tactics()
        for part in split_lines(text):
            if (names := after_keyword("target", part)) is not None:
                tactics = evolve(tactics, targets=self._ships(names, own=False))
            elif (names := after_keyword("screen", part)) is not None:
                tactics = evolve(tactics, screened=self._ships(names, own=True))
            else:
                for item in split_commas(part):
                    tactics = _with_order(tactics, item)
        return tactics

    def _ships(self, text: str, own: bool) -> tuple[str, ...]:
        known = {name: name for side, name in self.sheet.ships if (side == self.seat) == own}
        what = f"{'one of your ships' if own else 'an enemy ship'} on the shared sheet"
        return tuple(dict.fromkeys(pick_named(item, known, what) for item in split_commas(text)))


def _with_order(tactics: Tactics, text: str) -> Tactics:
    order = pick_named(text, _ORDERS, "a battle order")
    return evolve(tactics, course=order) if isinstance(order, Course) else evolve(tactics, fire=order)


@frozen
class Salvage:
    detached: tuple[str, ...] = ()
    scuttled: tuple[str, ...] = ()

    @property
    def text(self) -> str:
        lists = [("detach", self.detached), ("scuttle", self.scuttled)]
        return (
            "; ".join(f"{word} {', '.join(map(answer_name, names))}" for word, names in lists if names)
            or "none"
        )


@frozen
class Aftermath(Question[Salvage]):
    """Asks which ships to detach or scuttle. Only a side with damaged ships in plain sight is asked."""

    kind = "aftermath"
    ships: tuple[Ship, ...]
    """All of the side's ships on the shared sheet."""

    @property
    def crippled(self) -> tuple[str, ...]:
        return tuple(ship.name for ship in self.ships if ship.damage is Damage.CRIPPLED)

    @property
    def prompt(self) -> str:
        return "The battle is over. Leave ships behind ('detach SHIP, SHIP'), 'scuttle SHIP', or 'none'."

    @property
    def choices(self) -> tuple[str, ...]:
        damaged = tuple(ship.name for ship in self.ships if ship.damage is not Damage.NONE)
        options = Salvage(), Salvage(self.crippled), Salvage(damaged), Salvage(self.crippled, self.crippled)
        return tuple(dict.fromkeys(option.text for option in options))

    def read(self, text: str) -> Salvage:
        salvage = Salvage()
        for part in split_lines(text) or [""]:
            if names := after_keyword("detach", part):
                salvage = evolve(salvage, detached=salvage.detached + self._names(names))
            elif names := after_keyword("scuttle", part):
                salvage = evolve(salvage, scuttled=salvage.scuttled + self._names(names))
            elif fold_name(part) != "none":
                raise Unreadable(f"'{part}' is not understood. {self.prompt}")
        if sound := [name for name in salvage.scuttled if name not in self.crippled]:
            raise Illegal(f"Only a crippled ship may be scuttled, which {sound[0]} is not.", "repairs")
        return salvage

    def _names(self, text: str) -> tuple[str, ...]:
        known = {ship.name: ship.name for ship in self.ships}
        return tuple(
            pick_named(item, known, "one of your ships on the shared sheet") for item in split_commas(text)
        )
