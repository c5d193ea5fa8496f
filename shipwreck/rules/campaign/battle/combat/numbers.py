"""The types of the battle's house numbers. `assets/house/battle.toml` gives and explains the values."""

from attrs import frozen

from shipwreck.rules.campaign.ships import System


@frozen
class Ranges:
    bands: tuple[int, ...]
    submarine_reach: int
    unseen_speed: int
    outrun_on: int
    slip_away_turn: int

    def band(self, miles: int) -> int:
        """The index of the range band nearest to `miles`."""
        return min(range(len(self.bands)), key=lambda band: abs(self.bands[band] - miles))


@frozen
class Radar:
    needs: int
    helicopter: int
    by_band: tuple[int, ...]
    submarines_see: int
    night: int


@frozen
class Sonar:
    needs: int
    helicopter: int
    shallows: int
    sprinting: int
    fired: int
    by_band: tuple[int, ...]


@frozen
class Defence:
    area_on: int
    point_on: int
    screen_on: int


@frozen
class Weapon:
    hit_on: int
    weight: int
    reach: int = 0
    shots: int = 0


@frozen
class DamageRow:
    upto: int
    levels: int
    system: bool


@frozen(cache_hash=True)
class Harm:
    rows: tuple[DamageRow, ...]
    systems: tuple[str, ...]
    heavy_share: int


@frozen
class Advice:
    withdraw_below: int
    mauled_below: int


@frozen(cache_hash=True)
class Numbers:
    spotting: bool
    """Guns and ships' torpedoes must first spot the enemy, as missiles always need a fix."""
    range: Ranges
    radar: Radar
    sonar: Sonar
    defence: Defence
    missiles: Weapon
    guns: Weapon
    torpedoes: Weapon
    asw: Weapon
    damage: Harm
    advice: Advice

    def weapon(self, system: System) -> Weapon:
        weapon: Weapon = getattr(self, system)
        return weapon
