"""The cruise as its events have shown it so far."""

from shipwreck.play.situation import Situation
from shipwreck.rules.cruise import events as e
from shipwreck.rules.cruise.scenario import Scenario
from shipwreck.rules.cruise.state import Action, Standing, Stranger
from shipwreck.rules.events import Entry, Rolled

_PAIRED = {"their-sailing": "our-sailing", "their-fire": "our-fire"}


class CruiseSituation(Situation):
    def __init__(self, scenario: Scenario) -> None:
        self._scenario = scenario
        self.paragraph = scenario.book[scenario.first]
        self.standing = Standing(scenario.ships)
        self.stranger: Stranger | None = None
        self.was: Stranger | None = None
        """The stranger before it was last seen, so that the picture can grow from one to the other."""
        self.action: Action | None = None
        self.rolls: list[Rolled] = []
        """The last, with the one that it was rolled against."""
        self.ended = self.in_sight = False

    def apply(self, entry: Entry) -> None:
        if isinstance(entry.event, e.Seen | e.Parted | e.Fought | e.Entered | e.Resumed | e.Chose):
            self.in_sight = isinstance(entry.event, e.Seen)
        match event := entry.event:
            case e.Entered(number) | e.Resumed(number):
                self.paragraph, self.rolls = self._scenario.book[number], []
                if number != self._scenario.prizes:
                    self.stranger = self.action = None
            case e.Chose():
                self.stranger = self.action = None
                self.rolls = []
            case e.Stood(standing):
                self.standing = standing
            case e.Seen(stranger):
                self.was, self.stranger, self.action = (
                    self.stranger if stranger.hulls else None,
                    stranger,
                    None,
                )
            case e.Fought(action):
                self.action = action
            case e.Ended():
                self.ended = True
            case Rolled() if is_shown(event):
                self.rolls = [
                    *(roll for roll in self.rolls[-1:] if roll.table.id == _PAIRED.get(event.table.id)),
                    event,
                ]


def is_shown(roll: Rolled) -> bool:
    """False for the roll of an empty sea, which would look strange beside a stranger just seen."""
    return not (roll.table.id == "encounter" and roll.subject and not roll.band.result)
