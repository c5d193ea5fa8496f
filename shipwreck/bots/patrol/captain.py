"""The base class of the patrol's bots, with a method for each kind of question."""

from abc import abstractmethod
from random import Random

from shipwreck.bots.bot import Bot, Decision
from shipwreck.bots.patrol.scenes import best_choice
from shipwreck.rules.patrol.career import Refitting
from shipwreck.rules.patrol.conn import Conn
from shipwreck.rules.patrol.logbook import CLOSE, WeeklyEntry
from shipwreck.rules.patrol.story.scenes import SceneChoice
from shipwreck.rules.patrol.tactics.questions import Choose
from shipwreck.rules.patrol.view import PatrolView

_LOGGED_WEEKS = 6
_USED_A_WEEK = 15


class Captain(Bot[PatrolView]):
    def decide(self, view: PatrolView) -> Decision:
        dice = Random(f"{self.seed}|{len(view.log)}|{view.turn}")
        match question := view.question:
            case Conn():
                return Decision(self.conn(question, dice))
            case Choose():
                return Decision(self.choose(question, dice))
            case Refitting():
                return Decision(self.refit(question, dice))
            case SceneChoice():
                return Decision(self.scene(question, dice))
            case WeeklyEntry():
                return Decision(_entry(question))
        raise ValueError("The captain has not been asked anything.")

    @abstractmethod
    def conn(self, question: Conn, dice: Random) -> str: ...

    @abstractmethod
    def choose(self, question: Choose, dice: Random) -> str: ...

    def scene(self, question: SceneChoice, dice: Random) -> str:
        return best_choice(question).answer

    @abstractmethod
    def refit(self, question: Refitting, dice: Random) -> str: ...


def _entry(question: WeeklyEntry) -> str:
    """The next entry in a breakdown log. It has nothing to decide, so all captains log the same patrol."""
    book = question.logbook
    if book.must_return or book.checks >= _LOGGED_WEEKS:
        return CLOSE
    left = 100 - _USED_A_WEEK * (book.checks + 1)
    return f"fuel {left}, torpedoes {left}"
