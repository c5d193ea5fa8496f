"""Everything that can happen on the cruise."""

from enum import StrEnum

from attrs import frozen

from shipwreck.rules.cruise.book import Do, Ending
from shipwreck.rules.cruise.state import Action, Prizes, Standing, Stranger
from shipwreck.rules.cruise.strangers import Course, Range
from shipwreck.rules.events import Event


@frozen
class Entered(Event):
    number: int


@frozen
class Resumed(Event):
    """Play returned to the paragraph that prizes had interrupted."""

    number: int


@frozen
class Chose(Event):
    label: str


@frozen
class Stood(Event):
    """The squadron's new standing, told whenever it changes."""

    standing: Standing


@frozen
class Befell(Event):
    what: Do
    number: int = 1
    ship: str = ""


class Counsel(StrEnum):
    PRESS_ON = "press-on"
    DIVIDED = "divided"
    GO_HOME = "go-home"


@frozen
class Advised(Event):
    counsel: Counsel


@frozen
class Seen(Event):
    """All that is known of the stranger, whenever that has grown."""

    stranger: Stranger


@frozen
class Manoeuvred(Event):
    course: Course
    was: Range
    now: Range


@frozen
class Parted(Event):
    in_peace: bool


@frozen
class Fought(Event):
    """The action as it stands, at its start and after each round."""

    action: Action


@frozen
class Struck(Event):
    ship: str
    ours: bool


class End(StrEnum):
    WON = "won"
    PARTED = "parted"
    BEATEN = "beaten"


class ConvoyResult(StrEnum):
    FAILURE = "failure"
    PARTIAL_FAILURE = "partial failure"
    PARTIAL_SUCCESS = "partial success"
    COMPLETE_SUCCESS = "complete success"


@frozen
class ActionEnded(Event):
    end: End
    convoy: ConvoyResult | None = None


@frozen
class PrizesTaken(Event):
    prizes: Prizes
    burnt: bool


@frozen
class Ended(Event):
    ending: Ending
    points: int
