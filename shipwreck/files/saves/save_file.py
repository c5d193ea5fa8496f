"""The file of a saved game: locking it, writing it whole, and noticing another program's writes."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from shipwreck.files.reading import read_bytes
from shipwreck.files.saves.corruption import LARGEST_SAVE
from shipwreck.files.saves.format import Encoder, MatchRecord, NewerSave, decode
from shipwreck.files.writing import WriteFailed, backup_of, free_name, write_atomically
from shipwreck.rules.errors import BadFile
from shipwreck.rules.game import Game

_LOCK_SECONDS = 10
_OTHER_ENDINGS = (
    ".bak .csv .doc .docx .gif .htm .html .jpg .ods .pdf .png .tmj .tmx .toml .tsv .tsx .xls .xlsx"
)

Stored = tuple[Game[Any, Any], MatchRecord]


def is_save(path: Path) -> bool:
    """Saves are JSON whatever they are called, and no TOML file starts with a brace."""
    if path.suffix.casefold() == ".toml" or not path.is_file():
        return False
    return path.suffix.casefold() == ".json" or read_bytes(path, LARGEST_SAVE).lstrip().startswith(b"{")


def place_for_old_backup(path: Path) -> Path | None:
    """Where a new game at `path` moves the backup that a deleted one left, if there is one."""
    backup = backup_of(path)
    return free_name(backup) if os.path.lexists(backup) else None


def _follows(later: Game[Any, Any], game: Game[Any, Any]) -> bool:
    """Two games may share a seed, so the past must agree too, as far as it can no longer be taken back."""
    sure = game.bookmark.told if game.bookmark else len(game.past)
    return later.rules is game.rules and later.seed == game.seed and later.past[:sure] == game.past[:sure]


class SaveFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._on_disk: bytes | None = None
        self._encoding: tuple[object, Encoder] | None = None
        """The encoder, with the list of past events that it has been following."""

    def read(self) -> Stored:
        """Raises `BadFile`, which names the backup if that may help."""
        data = read_bytes(self.path, LARGEST_SAVE)
        try:
            stored = decode(self.path, data)
        except BadFile as error:
            if isinstance(error, NewerSave) or not backup_of(self.path).is_file():
                raise
            raise BadFile(
                f"{error} The save before it is kept as {backup_of(self.path)}; open that one."
            ) from None
        self._on_disk = data
        return stored

    def create(self, game: Game[Any, Any], record: MatchRecord) -> None:
        """Write the first save. Raises `BadFile` sooner than replace a file or its backup."""
        if not os.path.lexists(self.path):
            if self.path.suffix.casefold() in _OTHER_ENDINGS.split():
                raise BadFile(f"{self.path}: a saved game is JSON. Give a name that ends in .json.")
            with self.locked():
                if not os.path.lexists(self.path):
                    self._clear_the_way()
                    return self.write(game, record)
        raise BadFile(f"{self.path}: exists already, and a new game never overwrites. Choose another name.")

    def _clear_the_way(self) -> None:
        if aside := place_for_old_backup(self.path):
            try:
                backup_of(self.path).rename(aside)
            except OSError as error:
                raise WriteFailed(aside, error) from None

    def has_changed(self) -> bool:
        """Whether another program has written it since it was last read or written here."""
        with suppress(BadFile):
            return read_bytes(self.path, LARGEST_SAVE) != self._on_disk
        return False

    def catch_up(self, game: Game[Any, Any], unsaved: bool) -> Stored | None:
        """What another program has since made of `game`, if anything.

        If the file holds something else, or both programs have moved on, `path` changes to a free name.
        """
        if not self.path.exists():
            return None
        with suppress(BadFile):
            data = read_bytes(self.path, LARGEST_SAVE)
            if data == self._on_disk:
                return None
            stored = decode(self.path, data)
            if not unsaved and _follows(stored[0], game):
                self._on_disk = data
                return stored
        self.path, self._on_disk = free_name(self.path), None
        return None

    def write(self, game: Game[Any, Any], record: MatchRecord) -> None:
        """Replace the file, and keep what it held as the backup. Call it while `locked`."""
        # A game that is taken back gets a new list of past events.
        if not self._encoding or self._encoding[0] is not game.past:
            self._encoding = game.past, Encoder(game)
        data, path = self._encoding[1].encode(record), self.path.resolve()
        temporary = path.with_name(f".{path.name}.tmp")
        if self._on_disk is not None and self._on_disk != data:
            write_atomically(backup_of(path), self._on_disk, temporary, like=path)
        write_atomically(path, data, temporary)
        self._on_disk = data

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keep other programs from writing. Raises `WriteFailed` if the lock cannot be had."""
        path = self.path.resolve()
        lock = FileLock(path.with_name(f".{path.name}.lock"), timeout=_LOCK_SECONDS)
        try:
            path.parent.stat()
            lock.acquire()
        except Timeout:
            raise WriteFailed(self.path, OSError("another program is holding it")) from None
        except OSError as error:
            raise WriteFailed(self.path, error) from None
        try:
            yield
        finally:
            lock.release()
