"""One exchange of fire. Both sides shoot as they stood when the turn began."""

from collections import Counter
from collections.abc import Mapping

from shipwreck.rules.campaign.battle.combat import tables
from shipwreck.rules.campaign.battle.combat.aiming import Aim, can_screen, salvos, shooters
from shipwreck.rules.campaign.battle.combat.casualties import Casualties
from shipwreck.rules.campaign.battle.combat.events import Salvo
from shipwreck.rules.campaign.battle.combat.numbers import Numbers
from shipwreck.rules.campaign.battle.combat.orders import Tactics
from shipwreck.rules.campaign.battle.combat.weapons import (
    armament,
    armour_against,
    can_hurt,
    point_defence,
)
from shipwreck.rules.campaign.battle.result import ShipResult
from shipwreck.rules.campaign.battle.sheet import BattleSheet
from shipwreck.rules.campaign.forces import Key
from shipwreck.rules.campaign.ships import System
from shipwreck.rules.events import PUBLIC, Seat
from shipwreck.rules.referee import Referee


class Exchange:
    """One turn's fire. Call `fire` for each side, then read `casualties` and `fired_unseen`."""

    def __init__(
        self,
        sheet: BattleSheet,
        tally: tuple[ShipResult, ...],
        orders: Mapping[Seat, Tactics],
        numbers: Numbers,
        referee: Referee,
    ) -> None:
        """`sheet` must be the umpire's, with every hidden submarine on it."""
        self.casualties = Casualties(sheet, tally, numbers, referee)
        self.fired_unseen: list[Key] = []
        self._sheet, self._orders, self._numbers, self._referee = sheet, orders, numbers, referee
        self._used: Counter[tuple[Key, str]] = Counter()

    def fire(self, side: Seat, enemy: Seat) -> None:
        sheet, tactics = self._sheet, self._orders[side]
        ready = shooters(sheet.of(side), sheet.miles, side in sheet.fixes, tactics.fire, self._numbers)
        enemies = {ship.name: ship for force in sheet.of(enemy) for ship in force.ships}
        aimed = salvos(ready, tactics.targets, enemies)
        for aim, ships in aimed.items():
            for name, shots in ships.items():
                self.casualties.spend((side, name), aim.weapon, shots)
                self.fired_unseen += [(side, name)] * aim.unseen
            named, shots = () if aim.unseen else tuple(ships), sum(ships.values())
            self._referee.tell(Salvo(side, aim.weapon, shots, named, aim.target), PUBLIC)
            self._land(aim, shots, side, enemy)

    def _land(self, aim: Aim, shots: int, side: Seat, enemy: Seat) -> None:
        numbers, target = self._numbers, (enemy, aim.target)
        escorts = self._escorts(enemy) if aim.target in self._orders[enemy].screened else []
        if aim.weapon is System.MISSILES:
            cover = [key for key in self._sheet.ships if key[0] == enemy]
            area = self._defend(cover, System.SAMS, shots)
            shots -= self._roll("area-defence", "Area defence", area, numbers.defence.area_on, target)
            point = self._defend([target, *escorts], None, shots)
            shots -= self._roll("point-defence", "Point defence", point, numbers.defence.point_on, target)
        hits = self._roll("hits", "Hits", shots, numbers.weapon(aim.weapon).hit_on, (side, aim.target))
        escorts = [key for key in escorts if can_hurt(aim.weapon, self._sheet.ships[key])]
        taken = self._roll(
            "screen", "Taken by the screen", hits * bool(escorts), numbers.defence.screen_on, target
        )
        for hit in range(hits):
            key = escorts[hit % len(escorts)] if hit < taken else target
            armour = armour_against(aim.weapon, self._sheet.ships[key])
            self.casualties.hit(key, {"weapon": aim.weight, "armour": -armour})

    def _escorts(self, side: Seat) -> list[Key]:
        return [
            key
            for key, ship in self._sheet.ships.items()
            if key[0] == side and key[1] not in self._orders[side].screened and key in self.casualties.afloat
            if can_screen(ship)
        ]

    def _defend(self, defenders: list[Key], magazine: System | None, missiles: int) -> int:
        """Spend the defenders' shots for this turn, one for each missile at most, and return how many."""
        total, kind = 0, magazine or "point"
        for key in defenders:
            if total == missiles:
                break
            ship, numbers = self._sheet.ships[key], self._numbers
            most = armament(ship, numbers).sams if magazine else point_defence(ship, numbers)
            if (shots := min(most - self._used[key, kind], missiles - total)) > 0:
                total += shots
                self._used[key, kind] += shots
                if magazine:
                    self.casualties.spend(key, magazine, shots)
        return total

    def _roll(self, id: str, title: str, dice: int, hit_on: int, about: Key) -> int:
        if not dice:
            return 0
        return self._referee.roll(
            tables.shots(id, title, dice, hit_on), PUBLIC, by=about[0], subject=about[1]
        )
