"""The data of the patrol's story."""

from functools import cache

from shipwreck.files.overrides import shipped_house
from shipwreck.rules.patrol.story.numbers import Story


@cache
def shipped_story() -> Story:
    return shipped_house("patrol-story", Story)
