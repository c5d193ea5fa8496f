"""Keeps a game and its drafts in step with their files."""

from collections.abc import Callable
from pathlib import Path
from typing import Generic

from shipwreck.files.saves.drafts import StoredDraft, write_drafts
from shipwreck.files.saves.format import MatchRecord
from shipwreck.files.saves.save_file import SaveFile
from shipwreck.files.writing import WriteFailed
from shipwreck.rules.events import Seat
from shipwreck.rules.game import Game, S, V


class Store(Generic[S, V]):
    """With no file, the game lives in memory alone.

    A failed write raises nothing: play goes on, `error` says why, and the next write has it all.
    """

    def __init__(self, game: Game[S, V], record: MatchRecord, file: SaveFile | None, unsaved: bool) -> None:
        self.game, self.record, self._file = game, record, file
        self.drafts: dict[Seat, StoredDraft] = {}
        self.unsaved, self.drafts_unsaved = unsaved, False
        self.error: WriteFailed | None = None

    @property
    def path(self) -> Path | None:
        return self._file.path if self._file else None

    @property
    def changed_on_disk(self) -> bool:
        return bool(self._file and self._file.has_changed())

    def create(self) -> None:
        assert self._file
        self._file.create(self.game, self.record)
        self.unsaved = False

    def change(self, change: Callable[[], None]) -> None:
        """Take in what another program has written, which replaces `game`; make the change; and write."""
        if not (file := self._file):
            change()
            return
        changed, path = False, file.path
        try:
            with file.locked():
                if newer := file.catch_up(self.game, self.unsaved):
                    self.game, self.record = newer
                change()
                changed = self.unsaved = True
                file.write(self.game, self.record)
                self.unsaved, self.error = False, None
        except WriteFailed as error:
            if not changed:
                change()
            self.unsaved, self.error = True, error
        if self.drafts_unsaved or (self.drafts and file.path != path):
            self.save_drafts()

    def keep_drafts(self, drafts: dict[Seat, StoredDraft]) -> None:
        if drafts != self.drafts:
            self.drafts = drafts
            self.save_drafts()

    def save_drafts(self) -> None:
        try:
            if self._file:
                write_drafts(self._file.path, self.drafts)
            self.drafts_unsaved = False
        except WriteFailed:
            self.drafts_unsaved = bool(self.drafts)
