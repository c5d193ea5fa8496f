"""The data of the patrol's story."""

from functools import cache

from shipwreck.files.shipped import ASSETS
from shipwreck.files.toml_schema import Reader
from shipwreck.files.toml_text import read_toml
from shipwreck.rules.patrol.story.numbers import Story


@cache
def shipped_story() -> Story:
    story, scenes = (ASSETS / "house" / f"patrol-{name}.toml" for name in ("story", "scenes"))
    return Reader(story).read(Story, {**read_toml(story), "at_sea": read_toml(scenes)})
