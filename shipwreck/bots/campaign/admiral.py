"""The highest level."""

from shipwreck.bots.campaign.scripted import Scripted


class Admiral(Scripted):
    pass
