"""Every game and every procedure that the program knows."""

from typing import Any

from shipwreck.rules.campaign import game as campaign
from shipwreck.rules.campaign import procedures as campaign_procedures
from shipwreck.rules.game import Rules

GAMES: dict[str, Rules[Any, Any]] = {rules.game: rules for rules in (campaign.RULES,)}
PROCEDURES = {procedure.id: procedure for procedure in campaign_procedures.PROCEDURES}
