"""A cruise as it is written down."""

from collections.abc import Mapping
from functools import cached_property

from attrs import frozen

from shipwreck.rules.cruise.book import Paragraph
from shipwreck.rules.cruise.house import House
from shipwreck.rules.cruise.squadron import Ships
from shipwreck.rules.zones import ZoneChart


@frozen
class History:
    """What really happened, to set beside the player's cruise."""

    text: str = ""
    track: tuple[str, ...] = ()


@frozen
class Options:
    worsening_scurvy: bool = False


@frozen
class Scenario:
    name: str
    about: str
    chart: ZoneChart
    ships: Ships
    paragraphs: tuple[Paragraph, ...]
    first: int
    prizes: int
    """The paragraph that is read whenever prizes are taken."""
    house: House
    history: History = History()
    options: Options = Options()
    game = "cruise"

    @cached_property
    def book(self) -> Mapping[int, Paragraph]:
        return {paragraph.number: paragraph for paragraph in self.paragraphs}
