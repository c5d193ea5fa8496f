"""A tabletop result as it is typed.

Kestrel: heavy, lost radar, helicopters 1, missiles 4, detach
Osprey: crippled, scuttle
Akula: sunk
retreat blue
"""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from operator import itemgetter
from typing import TypeVar

from attrs import evolve, field, frozen

from shipwreck.rules.campaign.air.raids import Flights
from shipwreck.rules.campaign.air.result_text import AIRCRAFT, read_flights, write_flights
from shipwreck.rules.campaign.battle.result import BattleResult, ShipResult
from shipwreck.rules.campaign.battle.sheet import BattleSheet
from shipwreck.rules.campaign.counts import read_count
from shipwreck.rules.campaign.forces import Key
from shipwreck.rules.campaign.setting import Setting
from shipwreck.rules.campaign.ships import MAGAZINES, Ammunition, Damage, Fate, Ship
from shipwreck.rules.errors import Illegal, Refusal, Unreadable, suggest
from shipwreck.rules.parsing import (
    after_keyword,
    all_named,
    answer_name,
    find_named,
    fold_name,
    pick_named,
    split_commas,
    split_lines,
    split_named,
)

T = TypeVar("T")

NO_LOSSES = "no losses"
_DAMAGE = {damage.value: damage for damage in Damage}
_FATES = {fate.value: fate for fate in Fate}
_HELICOPTERS = ("helicopter", "helicopters")
_WORDS = ["sunk", "light", "heavy", "crippled", "detach", *_FATES, "lost SYSTEM", "helicopters N"]


class NotOnSheet(Unreadable):
    """Refuses names that are not on the shared sheet, in the same words whatever is hidden."""

    def __init__(self, message: str, names: Sequence[str]) -> None:
        super().__init__(message)
        self.names = tuple(names)


def write_result(result: BattleResult) -> str:
    lines = [
        f"{each.side} {answer_name(each.name)}: {', '.join(_words(each))}"
        for each in result.ships
        if not each.is_blank
    ]
    lines += write_flights(result.flights)
    lines += [f"retreat {side}" for side in result.retreating_sides]
    lines += [f"retreat {side} {answer_name(group)}" for side, group in result.retreating_groups]
    return "; ".join(lines) or NO_LOSSES


def _words(result: ShipResult) -> list[str]:
    if result.sunk:
        return ["sunk"]
    words = [result.damage or "", *(f"lost {system}" for system in result.systems)]
    counts = [("helicopters", result.helicopters), *result.spent.kinds.items()]
    words += [f"{name} {count}" for name, count in counts if count]
    return [word for word in (*words, "detach" * result.detach, result.fate or "") if word]


def _matches(text: str, known: Mapping[Key, object]) -> list[Key]:
    """The keys that a typed name may mean. It may have its side in front."""
    names = [*(("".join(key), key) for key in known), *((key[1], key) for key in known)]
    found = all_named(text, names, itemgetter(0))
    return [key for name, key in found if name != key[1]] or [key for _, key in found]


def _split(line: str, known: Mapping[Key, object]) -> tuple[str, str, str]:
    return split_named(line, (name for key in known for name in (" ".join(key), key[1])))


def _only(text: str, keys: list[Key]) -> Key:
    if len(keys) > 1:
        raise Unreadable(f"Both sides have a '{text}'. Put the side first, as in '{' '.join(keys[0])}'.")
    return keys[0]


@frozen
class ResultReader:
    """Reads what is said in public about a battle's ships.

    It alone knows the hidden submarines, so that an owner can name one. Whatever is wrong with such a line,
    the refusal is the same `NotOnSheet` as for a name that is not in the battle at all.
    """

    setting: Setting
    sheet: BattleSheet
    _hidden: Mapping[Key, Ship] = field(eq=False, repr=False)
    """Kept out of comparing and printing, since the form is part of the public's view."""

    def without_secrets(self) -> "ResultReader":
        return ResultReader(self.setting, self.sheet, {})

    def read(self, text: str) -> BattleResult:
        ships: list[ShipResult] = []
        retreats: list[str] = []
        unseen: list[tuple[str, str]] = []
        flights: list[str] = []
        for line in split_lines(text):
            head, colon, rest = _split(line, self.sheet.ships)
            if self._is_about_aircraft(head):
                flights.append(rest)
            elif colon and (keys := _matches(head, self.sheet.ships)):
                ships.append(self._read_shown(_only(head, keys), rest))
            elif (named := after_keyword("retreat", line.replace(":", " ", 1))) is not None:
                retreats += split_commas(named) or [""]
            elif colon:
                unseen.append((head.strip(), line))
            elif fold_name(line) != fold_name(NO_LOSSES):
                raise Unreadable(
                    f"'{line}' is not part of a result. Write 'SHIP: what happened', 'retreat SIDE' or "
                    f"'{NO_LOSSES}'."
                )
        result = self._read_retreats(retreats)
        _check_once(ships)
        if flights and self.sheet.raid:
            result = evolve(result, flights=read_flights(",".join(flights), self.sheet.raid.flights))

        def hidden_ships() -> list[ShipResult]:
            results = []
            for _, line in unseen:
                name, _, rest = _split(line, self._hidden)
                results.append(read_ship(key := self._hidden_key(name), self._hidden[key], rest))
            _check_once(results)
            return results

        return evolve(result, ships=(*ships, *self._discreetly([name for name, _ in unseen], hidden_ships)))

    def _is_about_aircraft(self, head: str) -> bool:
        """A ship of that name is written with her side in front."""
        return bool(self.sheet.raid) and fold_name(head) == AIRCRAFT

    def _read_shown(self, key: Key, text: str) -> ShipResult:
        result = read_ship(key, self.sheet.ships[key], text)
        if key in self.sheet.ashore and result != ShipResult(*key, damage=result.damage):
            raise Illegal(
                f"{key[1]} is an airfield. Give it only damage: light, heavy or crippled.", "strikes"
            )
        return result

    def read_marks(self, text: str) -> BattleResult:
        """The valid part of an unconfirmed result. It never raises, and ignores hidden submarines."""
        ships: list[ShipResult] = []
        retreats: list[str] = []
        flights = Flights()
        for line in split_lines(text):
            head, colon, rest = _split(line, self.sheet.ships)
            with suppress(Refusal):
                if self.sheet.raid and self._is_about_aircraft(head):
                    flights = read_flights(rest, self.sheet.raid.flights)
                elif colon and (keys := _matches(head, self.sheet.ships)):
                    ship = self.sheet.ships[key := _only(head, keys)]
                    ships.append(clamp_to_ship(_read_words(key, ship, rest), ship))
                elif named := after_keyword("retreat", line):
                    self._read_retreats([named])
                    retreats.append(named)
        return evolve(self._read_retreats(retreats), ships=tuple(ships), flights=flights)

    def read_found(self, text: str) -> tuple[Key, ...]:
        names = split_commas(text)
        if not names:
            raise Unreadable("Name the submarine that has been found, as in 'found Akula'.")
        if shown := [name for name in names if _matches(name, self.sheet.ships)]:
            raise Unreadable(
                f"{shown[0]} is on the shared sheet already. For another of that name, put its side first."
            )
        try:
            return tuple(dict.fromkeys(map(self._hidden_key, names)))
        except Refusal:
            raise NotOnSheet(
                f"Not found among this battle's hidden submarines: {', '.join(names)}. "
                "The owner can check the spelling on the private sheet.",
                names,
            ) from None

    def _hidden_key(self, name: str) -> Key:
        if len(keys := _matches(name, self._hidden)) != 1:
            raise Refusal
        return keys[0]

    def _discreetly(self, names: list[str], read: Callable[[], T]) -> T:
        """Call `read`, replacing any refusal with one that is the same whether or not a submarine exists."""
        try:
            return read()
        except Refusal:
            raise NotOnSheet(
                f"{self.not_shown(names)} For a hidden submarine, the name and the rest of its line must "
                "both be right; its owner can check the private sheet.",
                names,
            ) from None

    def not_shown(self, names: Sequence[str]) -> str:
        hint = suggest(names[0], [name for _, name in self.sheet.ships])
        return f"Not on the shared sheet: {', '.join(names)}. {hint}".strip()

    def _read_retreats(self, names: list[str]) -> BattleResult:
        if names and self.sheet.raid:
            raise Illegal("Nobody retreats from an air strike. Its ships go on with their plots.", "strikes")
        forces = {force.key: force for force in self.sheet.forces}
        # Results are written with ids, so no name that a player gives a side may stand in for one.
        taken = {*map(fold_name, self.setting.seats), *(fold_name("".join(key)) for key in forces)}
        sides = {side.name: side.id for side in self.setting.sides if fold_name(side.name) not in taken}
        sides |= {seat: seat for seat in self.setting.seats}
        whole, groups = [], []
        for name in names:
            if side := find_named(name, sides):
                whole.append(side)
            elif keys := _matches(name, forces):
                groups.append(_only(name, keys))
            else:
                hint = suggest(name, [*self.setting.seats, *(name for _, name in forces)])
                raise Unreadable(f"'{name}' cannot retreat: it is not a side or a group on the sheet. {hint}")
        return BattleResult((), tuple(dict.fromkeys(whole)), tuple(dict.fromkeys(groups)))


def _check_once(results: list[ShipResult]) -> None:
    keys = [result.key for result in results]
    if twice := [name for side, name in keys if keys.count((side, name)) > 1]:
        raise Unreadable(f"{twice[0]} is entered twice. Put all that happened to it on one line.")


def read_ship(key: Key, ship: Ship, text: str) -> ShipResult:
    result = _read_words(key, ship, text)
    _check_ship(ship, result)
    return ShipResult(*key, sunk=True) if result.sunk else result


def _read_words(key: Key, ship: Ship, text: str) -> ShipResult:
    result, counts = ShipResult(*key), dict[str, int]()
    carried = ship.ship_class.ammunition.kinds
    words = [*_WORDS, *(f"{magazine} N" for magazine in carried)]
    if not split_commas(text):
        raise Unreadable(f"Say what happened to {ship.name}. Choose from: {', '.join(words)}.")
    for item in split_commas(text):
        word = fold_name(item)
        if word == "sunk":
            result = evolve(result, sunk=True)
        elif word == "detach":
            result = evolve(result, detach=True)
        elif damage := find_named(word, _DAMAGE):
            if result.damage not in (None, damage):
                raise Unreadable(
                    f"{ship.name} is given two levels of damage. Keep the one that it ends with."
                )
            result = evolve(result, damage=damage)
        elif fate := find_named(word, _FATES):
            if result.fate not in (None, fate):
                raise Unreadable(f"{ship.name} is given two fates. Keep one.")
            result = evolve(result, fate=fate)
        elif (named := after_keyword("lost", item)) is not None:
            system = pick_named(named, {s: s for s in ship.systems}, f"a working system of {ship.name}")
            result = evolve(result, systems=tuple(dict.fromkeys((*result.systems, system))))
        elif count := read_count(item, (*_HELICOPTERS, *MAGAZINES, *carried)):
            what = "helicopters" if count[0] in _HELICOPTERS else count[0]
            if what in counts:
                raise Unreadable(
                    f"{ship.name} is given '{what}' twice: {counts[what]} and {count[1]}. Give one total."
                )
            counts[what] = count[1]
        else:
            raise Unreadable(f"'{item}' is not something that happens to a ship. {suggest(item, words)}")
    return evolve(result, helicopters=counts.pop("helicopters", 0), spent=Ammunition.of(counts))


def clamp_to_ship(mark: ShipResult, ship: Ship) -> ShipResult:
    """The result, cut down to what can happen to the ship as it now is."""
    damage = mark.damage if mark.damage and mark.damage.level >= ship.damage.level else None
    return evolve(
        mark,
        damage=damage,
        helicopters=min(mark.helicopters, ship.helicopters),
        fate=mark.fate if (damage or ship.damage) is Damage.CRIPPLED else None,
    )


def _check_ship(ship: Ship, result: ShipResult) -> None:
    if result.damage and result.damage.level < ship.damage.level:
        raise Illegal(
            f"{ship.name} came into the battle with {ship.damage} damage, and cannot mend in it.", "results"
        )
    if result.helicopters > ship.helicopters:
        raise Illegal(
            f"{ship.name} cannot lose {result.helicopters} helicopters: it has {ship.helicopters}.", "results"
        )
    # What she has left is her owner's secret, so any number will do for a weapon that her class carries.
    for magazine in result.spent.kinds:
        if not ship.ship_class.ammunition[magazine]:
            raise Illegal(f"{ship.name} cannot spend {magazine}: her class carries none.", "results")
    if result.fate and (result.damage or ship.damage) is not Damage.CRIPPLED:
        raise Illegal(f"'{result.fate}' is only for a crippled ship, which {ship.name} is not.", "repairs")
