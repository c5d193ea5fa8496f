"""The campaign as the menus know it."""

from shipwreck.files.campaign.ships import house_numbers
from shipwreck.rules.campaign.setting import Options
from shipwreck.rules.campaign.tables import rulebook_tables
from shipwreck.ui.campaign.context import Host
from shipwreck.ui.campaign.new_game import CampaignForm
from shipwreck.ui.game.catalogue import Screens

SCREENS = Screens(
    "Matchbox campaign", CampaignForm, Host, lambda: rulebook_tables(house_numbers(), Options())
)
