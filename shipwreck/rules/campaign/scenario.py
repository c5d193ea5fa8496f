"""A campaign as it is written down before play."""

from attrs import frozen

from shipwreck.rules.board import Space
from shipwreck.rules.campaign.air.squadrons import Squadron
from shipwreck.rules.campaign.missions import Mission
from shipwreck.rules.campaign.setting import Setting
from shipwreck.rules.campaign.ships import Ship
from shipwreck.rules.events import Seat


@frozen
class StartingGroup:
    name: str
    ships: tuple[Ship, ...]
    at: Space | None = None
    """None leaves it to the player."""


@frozen
class OrderOfBattle:
    side: Seat
    groups: tuple[StartingGroup, ...]
    missions: tuple[Mission, ...] = ()
    missions_to_draw: int = 0
    flagship: str | None = None
    deck: tuple[Mission, ...] = ()
    """What it draws from."""
    squadrons: tuple[Squadron, ...] = ()


@frozen
class Scenario:
    setting: Setting
    forces: tuple[OrderOfBattle, OrderOfBattle]
    game = "campaign"

    @property
    def name(self) -> str:
        return self.setting.name

    @property
    def about(self) -> str:
        return self.setting.about
