"""Hits as they land: the damage roll, and the running tally of a built-in battle or strike."""

from collections.abc import Mapping

from attrs import evolve

from shipwreck.rules.campaign.battle.combat import tables
from shipwreck.rules.campaign.battle.combat.events import Struck
from shipwreck.rules.campaign.battle.combat.numbers import Numbers
from shipwreck.rules.campaign.battle.combat.weapons import magazine_of
from shipwreck.rules.campaign.battle.result import ShipResult
from shipwreck.rules.campaign.battle.sheet import BattleSheet
from shipwreck.rules.campaign.forces import Key
from shipwreck.rules.campaign.ships import DAMAGE_LEVELS, Damage, System
from shipwreck.rules.dice import modifiers_of
from shipwreck.rules.events import PUBLIC
from shipwreck.rules.referee import Referee


class Casualties:
    def __init__(
        self, sheet: BattleSheet, tally: tuple[ShipResult, ...], numbers: Numbers, referee: Referee
    ) -> None:
        """`sheet` must be the umpire's, with every hidden submarine on it."""
        self.tally = {entry.key: entry for entry in tally}
        self.afloat = dict(sheet.ships)
        """The ships in sight, as the hits so far have left them."""
        self._sheet, self._harm, self._referee = sheet, numbers.damage, referee
        self._every_ship = {(f.side, ship.name): ship for f in sheet.forces for ship in f.every_ship}

    def _entry(self, key: Key) -> ShipResult:
        return self.tally.get(key) or ShipResult(*key)

    def spend(self, key: Key, weapon: System, shots: int) -> None:
        if magazine := magazine_of(self._every_ship[key], weapon):
            entry = self._entry(key)
            self.tally[key] = evolve(
                entry, spent=entry.spent.with_rounds(magazine, entry.spent[magazine] + shots)
            )

    def hit(self, key: Key, values: Mapping[str, int]) -> None:
        """Roll for damage, with these modifiers and the ship's size."""
        if (ship := self.afloat.get(key)) is None:
            return
        harm, referee, (side, name), entry = self._harm, self._referee, key, self._entry(key)
        modifiers = modifiers_of({"weapon": 0, "size": -ship.ship_class.size, **values})
        row = harm.rows[referee.roll(tables.damage(harm), PUBLIC, by=side, subject=name, modifiers=modifiers)]
        level, ashore = ship.damage.level + row.levels, key in self._sheet.ashore
        if level >= len(DAMAGE_LEVELS) and not ashore:
            del self.afloat[key]
            self.tally[key] = evolve(entry, sunk=True)
            referee.tell(Struck(side, name, None), PUBLIC)
            return
        rolls = row.system and not ashore
        part = referee.roll(tables.system_hit(harm), PUBLIC, by=side, subject=name) if rolls else ""
        system = part if part in ship.systems else None
        helicopter = part == tables.HELICOPTER and ship.helicopters > 0
        blow = ShipResult(
            side,
            name,
            damage=DAMAGE_LEVELS[min(level, Damage.CRIPPLED.level)],
            systems=(system,) if system else (),
            helicopters=int(helicopter),
        )
        self.afloat[key] = blow.applied_to(ship)
        self.tally[key] = evolve(
            entry,
            damage=blow.damage if row.levels else entry.damage,
            systems=entry.systems + blow.systems,
            helicopters=entry.helicopters + blow.helicopters,
        )
        referee.tell(Struck(side, name, blow.damage, system, helicopter), PUBLIC)
