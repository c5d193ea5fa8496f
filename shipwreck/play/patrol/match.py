"""A patrol has one player. Its only flow of its own is to put him on the roll at the end."""

from shipwreck.files.patrol.captains import PastCaptain, enrol
from shipwreck.files.writing import WriteFailed
from shipwreck.play.match import Match
from shipwreck.play.store import Store
from shipwreck.rules.events import PLAYER
from shipwreck.rules.patrol.career import points
from shipwreck.rules.patrol.state import Service
from shipwreck.rules.patrol.view import PatrolView


def past_captain(view: PatrolView) -> PastCaptain | None:
    """The line of the roll for a finished game. A game with no named captain has none."""
    if not view.over or not view.record or not (review := (last := view.record[-1]).review):
        return None
    record, lost = view.record, not (last.ending and last.ending.returned)
    finished = len(record) == len(view.scenario.assignments)
    return PastCaptain(
        review.crew.captain,
        review.crew.rank,
        last.boat.command.name,
        view.scenario.name,
        len(record),
        sum(len(each.kills) for each in record),
        sum(each.tons for each in record),
        sum(points(each, view.scenario).total for each in record),
        "lost" if lost else "relieved" if review.relieved else "came home" if finished else "retired",
        tuple(each.review.decoration for each in record if each.review and each.review.decoration),
    )


class PatrolMatch(Match[Service, PatrolView]):
    def __init__(self, store: Store[Service, PatrolView]) -> None:
        super().__init__(store)
        self.listeners.append(self.enrol)

    def enrol(self) -> WriteFailed | None:
        """Put the captain of a finished, saved game on the roll, once. Returns the error, if that fails."""
        if self.over and self.path and (captain := past_captain(self.view(PLAYER))):
            try:
                enrol(self.game_name, captain)
            except WriteFailed as error:
                return error
        return None


MATCH = PatrolMatch
