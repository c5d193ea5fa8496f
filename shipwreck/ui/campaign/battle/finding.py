"""Putting a hidden submarine on the shared sheet. Only her owner can, from a private look."""

from functools import partial

from shipwreck.ui.campaign.context import CampaignContext
from shipwreck.ui.dialogs.basic import Pick


def ask_for_submarine(context: CampaignContext) -> None:
    """Every side is offered, whether or not it has anything hidden."""
    owners = [(context.name(side), partial(context.call, side)) for side in context.match.people]
    context.app.open(Pick(context.app, "Whose submarine is found?", owners))
