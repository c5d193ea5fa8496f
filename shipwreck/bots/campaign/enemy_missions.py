"""The admiral's guess at which published missions the enemy holds."""

from collections.abc import Iterator

from shipwreck.rules.campaign.events import BattleBegan, Searched, ShipLost, SubmarineFound
from shipwreck.rules.campaign.intel.enemy_estimate import EnemyEstimate
from shipwreck.rules.campaign.missions import Mission
from shipwreck.rules.campaign.view import CampaignView

_NOT_IN_COMPANY = 0.3
"""How much of its weight a convoy keeps once the enemy's ships have been met without it."""


def weigh_missions(view: CampaignView, estimate: EnemyEstimate) -> dict[Mission, float]:
    """The chance that the enemy holds each card and can still carry it out.

    It is supposed to have drawn as many as we did. A ship that comes with a mission gives that mission away.
    """
    setting = view.setting
    enemy, ours = setting.side(setting.enemy(view.seat)), {card.id for card in setting.side(view.seat).cards}
    seen, lost = set(_ships_seen(view)), {each.ship for each in estimate.lost if each.side == enemy.id}
    sure = [card for card in enemy.cards if any(ship.name in seen for ship in card.brings)]
    odds = {
        card: _NOT_IN_COMPANY if seen and any(not ship.is_submarine for ship in card.brings) else 1.0
        for card in enemy.cards
        if card not in sure
    }
    unknown = max(0, sum(mission.id in ours for mission in view.fleet.missions) - len(sure))
    chances = {card: min(1, unknown * each / sum(odds.values())) for card, each in odds.items()}
    return {
        card: chance * (not card.brings or any(ship.name not in lost for ship in card.brings))
        for card, chance in (chances | dict.fromkeys(sure, 1.0)).items()
    }


def _ships_seen(view: CampaignView) -> Iterator[str]:
    for entry in view.log:
        match entry.event:
            case BattleBegan(forces=forces):
                yield from (ship for force in forces if force.side != view.seat for ship in force.ships)
            case Searched(side=view.seat, ships=ships):
                yield from ships
            case SubmarineFound(side=side, ship=ship) | ShipLost(side=side, ship=ship) if side != view.seat:
                yield ship
