"""What sitting down to any game has in common: its save, its menu and its rulebook."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, Generic

from shipwreck.files.saves import SavedGame, Unsaved
from shipwreck.files.writing import Overtaken, WriteFailed
from shipwreck.reports.games import reporter
from shipwreck.rules.dice import Table
from shipwreck.rules.events import Event, Seat
from shipwreck.rules.game import Game, S, V
from shipwreck.rules.real_dice import RealDice
from shipwreck.ui.app import App
from shipwreck.ui.dialogs.basic import Message, Pick
from shipwreck.ui.dialogs.dice import DiceDialog
from shipwreck.ui.dialogs.exporting import Copy, ExportDialog
from shipwreck.ui.dialogs.rulebook import Rulebook
from shipwreck.ui.dialogs.settings import SettingsDialog
from shipwreck.ui.kit.canvas import Action

_LATELY = 3
"""Lines of the log that are shown beside real dice, since the scenes have yet to play them out."""


class Sitting(ABC, Generic[S, V]):
    """Scenes reach the game only through this, and so see only views."""

    SAVED = "The game is saved"

    def __init__(self, app: App, saved: SavedGame[S, V], to_menu: Action) -> None:
        self.app = app
        self._saved = saved
        self._to_menu = to_menu
        self._last_chance: Message | None = None
        self._resume: Action = self.begin
        app.overtaken, app.closing = self._start_again, self._close_window
        app.leaving, app.rescue = self._leave_for, self._rescue

    @abstractmethod
    def begin(self) -> None:
        """Show the first scene."""

    @abstractmethod
    def tables(self) -> Mapping[str, Table[Any]]: ...

    @abstractmethod
    def open_replay(self) -> None: ...

    def view(self, seat: Seat) -> V:
        return self._saved.game.view(seat)

    def answer(self, seat: Seat, text: str, thoughts: Event | None = None) -> None:
        """Raises a `Refusal` if the answer is not accepted."""
        self._saving(partial(self._saved.answer, seat, text, thoughts))

    def dice_for(self, seat: Seat) -> RealDice | None:
        return next((each for each in self._saved.game.asking(seat) if isinstance(each, RealDice)), None)

    def after_dice(self, seat: Seat, then: Action) -> None:
        """Have the seat throw whatever real dice are due, so that no scene meets a question of that kind."""
        if not (question := self.dice_for(seat)):
            then()
            return

        def give(text: str) -> None:
            self.answer(seat, text)
            self.after_dice(seat, then)

        self._resume = partial(self.after_dice, seat, then)
        self.make_room_for_dice(seat)
        log: Any = reporter(self._saved.game.rules.game).json(self.view(seat))["log"]
        title, switch_off = self.dice_title(question), self._switch_dice_off
        self.app.open(DiceDialog(self.app, question, title, log[-_LATELY:], give, switch_off, self.open_menu))

    @abstractmethod
    def make_room_for_dice(self, seat: Seat) -> None:
        """See that what lies under the dialog is fit for the seat's eyes."""

    def dice_title(self, question: RealDice) -> str:
        return question.title

    def _use_real_dice(self, wanted: bool) -> None:
        self._amend(lambda game: game.use_real_dice(wanted))

    def _amend(self, change: Callable[[Game[S, V]], None]) -> None:
        """Only the game that is on the screen. A save that catches up with its file holds another."""
        seen = self._saved.game

        def make(game: Game[S, V]) -> None:
            if game is not seen:
                raise Overtaken("Another program has changed this game, so that was not done. Look again.")
            change(game)

        self._saving(partial(self._saved.amend, make))

    def _switch_dice_off(self) -> None:
        self._use_real_dice(False)
        self._resume()

    def _toggle_dice(self) -> None:
        if isinstance(self.app.scene, DiceDialog):
            self.app.scene.attempt(self._switch_dice_off)
        else:
            self._use_real_dice(not self._saved.game.real_dice)

    def save(self) -> None:
        if self._saved.unsaved:
            self._saving(self._saved.save)

    def _saving(self, change: Callable[[], None]) -> None:
        path = self._saved.path
        try:
            change()
        except WriteFailed as error:
            self.app.warning, self.app.mend = f"NOT SAVED. Ctrl+S tries again. {error}", self.save
        else:
            moved = f"Another program changed {path.name}, so this game is now kept in {self._saved.path}."
            self.app.warning = moved if self._saved.path != path else ""

    def _rescue(self) -> str:
        self.save()
        if self._saved.unsaved:
            return "The game is not saved yet. See the warning below before you leave."
        kept = f"The game is saved in {self._saved.path}, up to its last answer. Open it again from the menu."
        return kept if self._saved.path.is_file() else ""

    def _start_again(self, error: Overtaken) -> None:
        self.begin()
        self.app.open(Message(self.app, "The game has moved on", str(error)))

    def open_rule(self, rule: str = "") -> None:
        self.app.open(Rulebook(self.app, self._saved.game.rules.game, self.tables(), rule))

    def copies(self) -> list[Copy]:
        """What may be exported just now."""
        return [Copy(self.view(self._saved.game.rules.usual_seat))]

    def open_export(self) -> None:
        self.app.open(ExportDialog(self.app, self._saved.game.rules.game, self.copies()))

    def menu_options(self) -> list[tuple[str, Action]]:
        return [
            ("Rulebook", self.open_rule),
            ("Replay the game so far", self.open_replay),
            ("Export", self.open_export),
            ("Stop using real dice" if self._saved.game.real_dice else "Use real dice", self._toggle_dice),
            ("Settings", lambda: self.app.open(SettingsDialog(self.app))),
            ("Leave for the main menu", self.leave),
        ]

    def open_menu(self) -> None:
        kept = "A demonstration is not saved" if isinstance(self._saved, Unsaved) else self.SAVED
        title = "The game could not be saved" if self._saved.unsaved else kept
        self.app.open(Pick(self.app, title, self.menu_options(), "Back to the game"))

    def leave(self) -> None:
        self._once_saved(self._stand_up)

    def _leave_for(self, other: Action) -> None:
        def go() -> None:
            self._stand_up()
            other()

        self._once_saved(go)

    def _close_window(self) -> None:
        """Closing it again in the face of the warning is taken as meant."""
        if self.app.scene is self._last_chance:
            self.app.quit()
        else:
            self._once_saved(self.app.quit)

    def _once_saved(self, go: Action) -> None:
        self.save()
        if self._saved.unsaved:
            text = f"{self.app.warning}\nIf you leave now, what was played since the last save is lost."
            self._last_chance = Message(self.app, "The game is not saved", text, "Leave all the same", go)
            self.app.open(self._last_chance)
        else:
            go()

    def _stand_up(self) -> None:
        self.app.hide, self.app.mend, self.app.warning = None, None, ""
        self.app.closing, self.app.leaving, self.app.rescue = self.app.quit, None, None
        self._to_menu()
