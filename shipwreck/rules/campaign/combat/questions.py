"""What each side is asked in a built-in battle. Both answers are given in the open."""

from attrs import frozen

from shipwreck.rules.campaign.combat.advice import sensible
from shipwreck.rules.campaign.combat.numbers import Numbers
from shipwreck.rules.campaign.combat.orders import Course, Fire, Tactics
from shipwreck.rules.campaign.sheet import Sheet
from shipwreck.rules.campaign.ships import Damage, Ship
from shipwreck.rules.campaign.values import evolve
from shipwreck.rules.errors import Illegal, Unreadable
from shipwreck.rules.referee import Question
from shipwreck.rules.typed import after, fold, items, parts, pick, spell

FIGHT_IT_OUT = "fight it out"
_ORDERS: dict[str, Course | Fire] = {course.value: course for course in Course}
_ORDERS |= {f"fire {fire}": fire for fire in Fire}


@frozen
class BattleOrders(Question[Tactics | None]):
    """None leaves the rest of the battle to sensible orders."""

    kind = "tactics"
    sheet: Sheet
    numbers: Numbers

    @property
    def advice(self) -> Tactics:
        return sensible(self.sheet, self.seat, self.numbers)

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
        if fold(text) == fold(FIGHT_IT_OUT):
            return None
        if not parts(text):
            raise Unreadable(f"The answer is empty. '{FIGHT_IT_OUT}' leaves the battle to sensible orders.")
        tactics = Tactics()
        for part in parts(text):
            if (names := after("target", part)) is not None:
                tactics = evolve(tactics, targets=self._ships(names, own=False))
            elif (names := after("screen", part)) is not None:
                tactics = evolve(tactics, screened=self._ships(names, own=True))
            else:
                for item in items(part):
                    tactics = _with_order(tactics, item)
        return tactics

    def _ships(self, text: str, own: bool) -> tuple[str, ...]:
        known = {name: name for side, name in self.sheet.ships if (side == self.seat) == own}
        what = f"{'one of your ships' if own else 'an enemy ship'} on the shared sheet"
        return tuple(dict.fromkeys(pick(item, known, what) for item in items(text)))


def _with_order(tactics: Tactics, text: str) -> Tactics:
    order = pick(text, _ORDERS, "a battle order")
    return evolve(tactics, course=order) if isinstance(order, Course) else evolve(tactics, fire=order)


@frozen
class Salvage:
    detached: tuple[str, ...] = ()
    scuttled: tuple[str, ...] = ()

    @property
    def text(self) -> str:
        lists = [("detach", self.detached), ("scuttle", self.scuttled)]
        return "; ".join(f"{word} {', '.join(map(spell, names))}" for word, names in lists if names) or "none"


@frozen
class Aftermath(Question[Salvage]):
    """Asked only of a side with damaged ships in plain sight."""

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
        for part in parts(text) or [""]:
            if names := after("detach", part):
                salvage = evolve(salvage, detached=salvage.detached + self._names(names))
            elif names := after("scuttle", part):
                salvage = evolve(salvage, scuttled=salvage.scuttled + self._names(names))
            elif fold(part) != "none":
                raise Unreadable(f"'{part}' is not understood. {self.prompt}")
        if sound := [name for name in salvage.scuttled if name not in self.crippled]:
            raise Illegal(f"Only a crippled ship may be scuttled, which {sound[0]} is not.", "repairs")
        return salvage

    def _names(self, text: str) -> tuple[str, ...]:
        known = {ship.name: ship.name for ship in self.ships}
        return tuple(pick(item, known, "one of your ships on the shared sheet") for item in items(text))
