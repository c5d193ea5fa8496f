"""What the campaign's rulebook works out from the house numbers."""

from shipwreck.reports.rulebook import either, faces
from shipwreck.reports.words import signed
from shipwreck.rules.campaign.setting import Setting


def figures(setting: Setting) -> dict[str, object]:
    battle, crippled = setting.house.battle, setting.house.crippled
    return {
        "radar_by_band": either(map(signed, battle.radar.by_band)),
        "sonar_by_band": ", ".join(map(signed, battle.sonar.by_band)),
        "cripple_rolls_again": faces(crippled.under_way + 1, crippled.again),
        "cripple_sinks": faces(crippled.again + 1, 10),
    }
