"""How an attack stands, as the captain knows it, and the modifiers that follow from that."""

from attrs import evolve, frozen

from shipwreck.rules.dice import Modifier, modifiers_of
from shipwreck.rules.patrol.attack import escort_bonus
from shipwreck.rules.patrol.boat import Boat
from shipwreck.rules.patrol.house import House, Rate
from shipwreck.rules.patrol.limits import Radar
from shipwreck.rules.patrol.shipping import Vessel
from shipwreck.rules.patrol.tactics.questions import Scene
from shipwreck.rules.patrol.tactics.terms import Tactic, Weather
from shipwreck.rules.patrol.torpedoes import ATTACK_HOURS, approach_modifiers, by_size, range_modifiers

CHASES = (Tactic.SHADOW, Tactic.RUN_AHEAD, Tactic.AGAIN, Tactic.FINISH)
CLOSE = (Tactic.PERISCOPE_CLOSE, Tactic.SURFACE_CLOSE)
LONG = (Tactic.PERISCOPE_LONG, Tactic.SURFACE_LONG)
_PERISCOPE = (Tactic.PERISCOPE, Tactic.PERISCOPE_CLOSE, Tactic.PERISCOPE_LONG)
_SURFACE = (Tactic.SURFACE, Tactic.SURFACE_CLOSE, Tactic.SURFACE_LONG)


@frozen
class Setup:
    """It holds no secret. Both the dice and the odds take their modifiers from here."""

    scene: Scene
    house: House
    knots: int
    """The force's speed."""
    opening: Tactic = Tactic.ATTACK
    """How she came to this run: at once, by a chase, or into a harbour."""
    approach: Tactic | None = None
    """None until it is chosen, and always when the chart is played alone."""
    deep_dives: int = 0
    gun_actions: int = 0

    @property
    def boat(self) -> Boat:
        return self.scene.boat

    @property
    def ships(self) -> tuple[Vessel, ...]:
        return self.scene.sighting.ships

    def with_boat(self, boat: Boat) -> "Setup":
        return evolve(self, scene=evolve(self.scene, boat=boat))

    def with_ships(self, ships: tuple[Vessel, ...]) -> "Setup":
        return evolve(self, scene=evolve(self.scene, sighting=evolve(self.scene.sighting, ships=ships)))

    @property
    def _thick(self) -> bool:
        return self.scene.weather is not Weather.CLEAR

    @property
    def spare_knots(self) -> int:
        """How much faster than the force she is, on the surface."""
        return self.boat.type.surfaced_knots[self.boat.top_speed(False).rank] - self.knots

    @property
    def gun_target(self) -> int | None:
        """The index of the ship that the deck gun could take on."""
        gun, scene = self.house.tactics.gun, self.scene
        if scene.sighting.armed or scene.weather is Weather.GALE or self.gun_actions >= gun.actions:
            return None
        small = [n for n in by_size(self.ships) if self.ships[n].type.tons <= gun.most_tons]
        return small[0] if small else None

    @property
    def stern_tubes(self) -> int:
        boat = self.boat
        return 0 if boat.type.s_boat or boat.damaged else self.house.tactics.approach.stern_tubes

    @property
    def approaches(self) -> tuple[Tactic, ...]:
        """Those open to her, the default first. She stays up by day only if she cannot dive."""
        dives = self.boat.submerged or self.boat.can_dive(ATTACK_HOURS, self.house.sea.attack_battery)
        return _PERISCOPE * dives + _SURFACE * (self.scene.night or not dives)

    def approaching(self, approach: Tactic) -> "Setup":
        """The setup once she has made this approach, and paid for any dive."""
        boat = self.boat
        if not approach.on_surface and not boat.submerged:
            boat = boat.dived(ATTACK_HOURS, self.house.sea.attack_battery)
        scene = evolve(self.scene, boat=boat, surfaced=approach.on_surface)
        return evolve(self, scene=scene, approach=approach)

    def battery_for(self, evasion: Tactic) -> int:
        numbers = self.house.tactics.evasion
        return {Tactic.SILENT: numbers.silent_battery, Tactic.DEEP: numbers.deep_battery}.get(evasion, 0)

    def can_stay_down(self, evasion: Tactic) -> bool:
        return self.boat.can_dive(ATTACK_HOURS, self.battery_for(evasion))

    @property
    def nearest_escort(self) -> int | None:
        return next((n for n in by_size(self.ships) if self.ships[n].type.rate is Rate.ESCORT), None)

    def contact_modifiers(self) -> tuple[Modifier, ...]:
        chase = self.house.tactics.chase
        radar = evolve(self.boat, submerged=False).radar is Radar.WORKING
        return modifiers_of(
            {
                "radar": chase.with_radar * radar,
                "thick weather": chase.in_thick_weather * self._thick,
                "a cripple": chase.after_cripple * (self.opening is Tactic.FINISH),
            }
        )

    @property
    def needs_position(self) -> bool:
        """A ship that is stopped or at anchor needs no roll for position."""
        return self.opening not in (Tactic.FINISH, Tactic.GO_IN)

    def position_modifiers(self) -> tuple[Modifier, ...]:
        chase = self.house.tactics.chase
        return modifiers_of(
            {
                "shadowed": chase.shadowed * (self.opening is Tactic.SHADOW),
                "lying ahead": chase.ahead * (self.opening is Tactic.RUN_AHEAD),
            }
        )

    def detection_modifiers(self) -> tuple[Modifier, ...]:
        numbers, scene = self.house.tactics.approach, self.scene
        outlined = scene.surfaced and scene.night and scene.sighting.armed and not self._thick
        return modifiers_of(
            {
                "close in": numbers.close_detection * (self.approach in CLOSE),
                "long range": numbers.long_detection * (self.approach in LONG),
                "a clear night": numbers.clear_night * outlined,
                "enemy awake": numbers.awake * (self.opening in (Tactic.AGAIN, Tactic.FINISH)),
            }
        )

    def range_modifiers(self) -> tuple[Modifier, ...]:
        if self.approach is None:
            return approach_modifiers(self.boat, self.house)
        numbers, scene = self.house.tactics.approach, self.scene
        chosen = {
            "close in": numbers.close_range * (self.approach in CLOSE),
            "long range": numbers.long_range * (self.approach in LONG),
            "surfaced by night": numbers.surface_range * (scene.surfaced and scene.night),
            "target stopped": numbers.stopped_target * (not self.needs_position),
        }
        return range_modifiers(self.boat, self.house, not scene.surfaced, scene.night) + modifiers_of(chosen)

    def counterattack_modifiers(self, evasion: Tactic | None, escorts: int) -> tuple[Modifier, ...]:
        """`escorts` are counted before any torpedo hits. With no evasion, the roll is the chart's."""
        numbers, dives = self.house.tactics.evasion, evasion in (Tactic.SILENT, Tactic.DEEP)
        runs, faster = evasion is Tactic.RUN, self.spare_knots >= numbers.outrun_knots
        flat = evasion is Tactic.SILENT and not self.can_stay_down(evasion)
        return escort_bonus(escorts) + modifiers_of(
            {
                "caught on the surface": numbers.caught_on_surface * (dives and self.scene.surfaced),
                "cannot stay down": numbers.cannot_stay_down * flat,
                "deep": numbers.deep * (evasion is Tactic.DEEP),
                "we are faster": numbers.outrun * (runs and faster),
                "they are too fast": numbers.overtaken * (runs and not faster),
                "thick weather": numbers.thick_weather * (runs and self._thick),
                "stayed to fire": numbers.throat_missed * (evasion is Tactic.FIRE_AT_ESCORT),
            }
        )


def left_behind(ships: tuple[Vessel, ...]) -> tuple[Vessel, ...]:
    """The largest cripple and the escort that stands by her, or nothing if no ship is crippled."""
    cripples = [n for n in by_size(ships) if ships[n].hits]
    escorts = [ship for n, ship in enumerate(ships) if ship.type.rate is Rate.ESCORT and n not in cripples]
    return (ships[cripples[0]], *escorts[-1:]) if cripples else ()
