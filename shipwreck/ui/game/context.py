"""What every game's screens are given: the match, the menu, real dice, and ways to ask for another screen."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import partial
from typing import Any, Generic, TypeVar

from shipwreck.play.errors import Overtaken
from shipwreck.play.match import Match
from shipwreck.reports.games import reporter
from shipwreck.rules.dice import Table
from shipwreck.rules.events import Seat
from shipwreck.rules.real_dice import RealDice
from shipwreck.ui.app import App
from shipwreck.ui.dialogs.basic import Message, Pick
from shipwreck.ui.dialogs.dice import DiceDialog
from shipwreck.ui.dialogs.exporting import Copy, ExportDialog
from shipwreck.ui.dialogs.rulebook import Rulebook
from shipwreck.ui.dialogs.settings import SettingsDialog
from shipwreck.ui.kit.canvas import Action

M = TypeVar("M", bound=Match[Any, Any])

_RECENT_LINES = 3
"""Lines of the log that are shown beside real dice, since the scenes have yet to play them out."""


class GameContext(ABC, Generic[M]):
    """It takes over the window's close button and its warning strip until the players leave the game."""

    SAVED = "The game is saved"

    def __init__(self, app: App, match: M) -> None:
        self.app, self.match = app, match
        self._path = match.path
        self._last_chance: Message | None = None
        self._resume: Action = self.begin
        """What is waiting for the real dice."""
        match.listeners.append(self._warn_if_unsaved)
        match.before_answer = app.refuse_haste
        app.overtaken, app.closing = self._start_again, self._close_window
        app.leaving, app.rescue = self._leave_for, self._rescue

    @abstractmethod
    def begin(self) -> None:
        """Show the first scene."""

    @abstractmethod
    def tables(self) -> Mapping[str, Table[Any]]:
        """The dice tables for the rulebook, with this game's own numbers."""

    @abstractmethod
    def open_replay(self) -> None: ...

    @abstractmethod
    def make_room_for_dice(self, seat: Seat) -> None:
        """See that what lies under the dice dialog is fit for the seat's eyes."""

    def after_dice(self, seat: Seat, then: Action) -> None:
        """Have the seat throw whatever real dice are due, so that no scene meets a question of that kind."""
        match = self.match
        if not (question := match.dice_for(seat)):
            then()
            return

        def give(text: str) -> None:
            match.answer(seat, text)
            self.after_dice(seat, then)

        self._resume = partial(self.after_dice, seat, then)
        self.make_room_for_dice(seat)
        log: Any = reporter(match.kind).json(match.view(seat))["log"]
        title, recent = self.dice_title(question), log[-_RECENT_LINES:]
        self.app.open(
            DiceDialog(self.app, question, title, recent, give, self._switch_dice_off, self.open_menu)
        )

    def dice_title(self, question: RealDice) -> str:
        return question.title

    def _switch_dice_off(self) -> None:
        self.match.use_real_dice(False)
        self._resume()

    def _toggle_dice(self) -> None:
        if isinstance(self.app.scene, DiceDialog):
            self.app.scene.attempt(self._switch_dice_off)
        else:
            self.match.use_real_dice(not self.match.real_dice)

    def terms(self) -> object:
        """What holds this game's `house` numbers, if its rulebook quotes any."""
        return None

    def open_rule(self, rule: str = "") -> None:
        self.app.open(Rulebook(self.app, self.match.kind, self.tables(), rule, self.terms()))

    def copies(self) -> list[Copy]:
        """What may be exported just now."""
        return [Copy(self.match.view(self.match.usual_seat))]

    def open_export(self) -> None:
        self.app.open(ExportDialog(self.app, self.match.kind, self.copies()))

    def menu_options(self) -> list[tuple[str, Action]]:
        return [
            ("Rulebook", self.open_rule),
            ("Replay the game so far", self.open_replay),
            ("Export", self.open_export),
            ("Stop using real dice" if self.match.real_dice else "Use real dice", self._toggle_dice),
            ("Settings", lambda: self.app.open(SettingsDialog(self.app))),
            ("Leave for the main menu", self.leave),
        ]

    def open_menu(self) -> None:
        kept = self.SAVED if self.match.path else "A demonstration is not saved"
        title = "The game could not be saved" if self.match.unsaved else kept
        self.app.open(Pick(self.app, title, self.menu_options(), "Back to the game"))

    def leave(self) -> None:
        """Go to the main menu. If that would lose anything, ask first."""
        self.app.refuse_haste()
        self._leave_for(lambda: None)

    def _leave_for(self, then: Action) -> None:
        def go() -> None:
            app = self.app
            self.put_away()
            app.hide, app.mend, app.warning = None, None, ""
            app.closing, app.leaving, app.rescue = app.quit, None, None
            app.show_main_menu()
            then()

        self._once_saved(go)

    def put_away(self) -> None:
        """Called as the players leave the game."""

    def _close_window(self) -> None:
        """Closing it again in the face of the warning is taken as meant."""
        if self.app.scene is self._last_chance:
            self.app.refuse_haste()
            self.app.quit()
        else:
            self._once_saved(self.app.quit)

    def _once_saved(self, go: Action) -> None:
        if self.match.unsaved or self.match.drafts_unsaved:
            self.match.save()
        if self.match.unsaved:
            title = "The game is not saved"
            text = f"{self.app.warning}\nIf you leave now, what was played since the last save is lost."
        elif self.match.drafts_unsaved:
            title = "Unfinished orders will be lost"
            text = (
                "The orders or marks that are not yet confirmed could not be written beside the saved game."
            )
        else:
            go()
            return
        self._last_chance = Message(self.app, title, text, "Leave all the same", go)
        self.app.open(self._last_chance)

    def _warn_if_unsaved(self) -> None:
        app, match, before = self.app, self.match, self._path
        self._path = match.path
        if match.save_error:
            app.warning, app.mend = f"NOT SAVED. Ctrl+S tries again. {match.save_error}", match.save
        elif before and match.path != before:
            app.warning = f"Another program changed {before.name}, so this game is now kept in {match.path}."
        else:
            app.warning = ""

    def _rescue(self) -> str:
        self.match.save()
        if self.match.unsaved:
            return "The game is not saved yet. See the warning below before you leave."
        path = self.match.path
        kept = f"The game is saved in {path}, up to its last answer. Open it again from the menu."
        return kept if path and path.is_file() else ""

    def _start_again(self, error: Overtaken) -> None:
        self.begin()
        self.app.open(Message(self.app, "The game has moved on", str(error)))
