"""The campaign's computer players."""

from shipwreck.bots.campaign.admiral import Admiral
from shipwreck.bots.campaign.random_bot import RandomBot
from shipwreck.bots.campaign.scripted import Scripted
from shipwreck.bots.campaign.seats import seat, seated
from shipwreck.bots.catalogue import BotLevels
from shipwreck.rules.campaign.events import Stepped

DRAW = "draw"

LEVELS = BotLevels(
    {"random": RandomBot, "scripted": Scripted, "admiral": Admiral},
    default="admiral",
    outcomes=lambda view: (*view.setting.seats, DRAW),
    outcome=lambda view: view.leader or DRAW,
    steps=(Stepped,),
    options={"battles": "auto"},
    seat=seat,
    seated=seated,
)
