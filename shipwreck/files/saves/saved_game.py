"""A game and its file, kept in step: every answer is on disk before its outcome is shown."""

import hashlib
import os
import secrets
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Generic

from attrs import evolve
from filelock import FileLock, Timeout

from shipwreck.files.home import new_save_path
from shipwreck.files.reading import read_bytes
from shipwreck.files.saves.corruption import LARGEST_SAVE
from shipwreck.files.saves.format import Encoder, MatchRecord, NewerSave, decode
from shipwreck.files.writing import Overtaken, WriteFailed, backup_of, free_name, write_atomically
from shipwreck.rules.catalogue import start
from shipwreck.rules.errors import BadFile
from shipwreck.rules.events import PUBLIC, Event, PinReset, Seat
from shipwreck.rules.game import Game, S, Scenario, V

_PATIENCE = 10


def new_seed() -> str:
    return secrets.token_hex(16)


def is_save(path: Path) -> bool:
    """Saves are JSON whatever they are called, and no TOML file starts with a brace."""
    if path.suffix.casefold() == ".toml" or not path.is_file():
        return False
    return path.suffix.casefold() == ".json" or read_bytes(path, LARGEST_SAVE).lstrip().startswith(b"{")


def _pin_hash(seed: str, seat: Seat, pin: str) -> str:
    return hashlib.sha256(f"{seed}|{seat}|{pin}".encode(errors="surrogatepass")).hexdigest()


def _follows(later: Game[Any, Any], game: Game[Any, Any]) -> bool:
    """Two games may share a seed, so the past must agree too, as far as it can no longer be taken back."""
    sure = game.bookmark.told if game.bookmark else len(game.past)
    return later.rules is game.rules and later.seed == game.seed and later.past[:sure] == game.past[:sure]


class SavedGame(Generic[S, V]):
    def __init__(self, path: Path, game: Game[S, V], pins: Mapping[Seat, str] | None = None) -> None:
        """Nothing is written until `create` or the first answer."""
        self.path = path
        hashes = {seat: _pin_hash(game.seed, seat, pin) for seat, pin in (pins or {}).items() if pin}
        self._take(game, MatchRecord(hashes))
        self._on_disk: bytes | None = None
        self.unsaved = True

    def _take(self, game: Game[S, V], record: MatchRecord) -> None:
        self.game, self._record, self._encoder = game, record, Encoder(game)

    @staticmethod
    def open(path: Path) -> "SavedGame[Any, Any]":
        data = read_bytes(path, LARGEST_SAVE)
        try:
            game, record = decode(path, data)
        except BadFile as error:
            if isinstance(error, NewerSave) or not backup_of(path).is_file():
                raise
            raise BadFile(
                f"{error} The save before it is kept as {backup_of(path)}; open that one."
            ) from None
        saved = SavedGame(path, game)
        saved._record, saved._on_disk, saved.unsaved = record, data, False
        return saved

    def create(self) -> None:
        """Write the first save. It never replaces a file."""
        if not os.path.lexists(self.path):
            with self._locked():
                if not os.path.lexists(self.path):
                    return self._write()
        raise BadFile(f"{self.path}: exists already, and a new game never overwrites. Choose another name.")

    def answer(self, seat: Seat, text: str, thoughts: Event | None = None) -> None:
        """Raises a `Refusal` if nothing has changed, or `WriteFailed` if the game is ahead of its file."""
        asked = self.game.place(seat)

        def give() -> None:
            if asked and self.game.place(seat) != asked:
                raise Overtaken("That question has just been answered in another program. Look again.")
            if thoughts:
                self.game.note(thoughts, seat)
            self.game.answer(seat, text)

        self._change(give)

    def amend(self, change: Callable[[Game[S, V]], None]) -> None:
        """Change the game other than by an answer. It fails as `answer` does."""

        def make() -> None:
            change(self.game)
            # The past may have been cut short, so what was encoded of it cannot be trusted.
            self._take(self.game, self._record)

        self._change(make)

    def save(self) -> None:
        """Try again after a failed write."""
        self._change(lambda: None)

    def has_pin(self, seat: Seat) -> bool:
        return seat in self._record.pins

    def pin_fits(self, seat: Seat, pin: str) -> bool:
        return self._record.pins.get(seat) in (None, _pin_hash(self.game.seed, seat, pin))

    def reset_pin(self, seat: Seat, pin: str) -> None:
        """Anyone at the table may do this, so the log tells both sides."""

        def reset() -> None:
            pins = {other: hashed for other, hashed in self._record.pins.items() if other != seat}
            pins |= {seat: _pin_hash(self.game.seed, seat, pin)} if pin else {}
            self._record = evolve(self._record, pins=pins)
            self.game.note(PinReset(seat), PUBLIC)

        self._change(reset)

    def _change(self, change: Callable[[], None]) -> None:
        changed = False
        try:
            with self._locked():
                self._catch_up()
                change()
                changed = self.unsaved = True
                self._write()
        except WriteFailed:
            # Play goes on in memory, and the next write that succeeds has it all.
            if not changed:
                change()
                self.unsaved = True
            raise

    def _catch_up(self) -> None:
        """Take in what another program has written. If both have moved on, each keeps a file of its own."""
        if not self.path.exists():
            return
        with suppress(BadFile):
            data = read_bytes(self.path, LARGEST_SAVE)
            if data == self._on_disk:
                return
            game, record = decode(self.path, data)
            if not self.unsaved and _follows(game, self.game):
                self._take(game, record)
                self._on_disk = data
                return
        self.path, self._on_disk = free_name(self.path), None

    def _write(self) -> None:
        data, path = self._encoder.encode(self._record), self.path.resolve()
        temporary = path.with_name(f".{path.name}.tmp")
        if self._on_disk is not None and self._on_disk != data:
            write_atomically(backup_of(path), self._on_disk, temporary, like=path)
        write_atomically(path, data, temporary)
        self._on_disk, self.unsaved = data, False

    @contextmanager
    def _locked(self) -> Iterator[None]:
        path = self.path.resolve()
        lock = FileLock(path.with_name(f".{path.name}.lock"), timeout=_PATIENCE)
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


def new_game(scenario: Scenario, *, real_dice: bool = False) -> SavedGame[Any, Any]:
    """With fresh dice, to be kept among the player's saves."""
    return SavedGame(new_save_path(scenario.name), start(scenario, new_seed(), real_dice=real_dice))


class Unsaved(SavedGame[S, V]):
    """A game that is only watched, and leaves no file behind."""

    def __init__(self, game: Game[S, V]) -> None:
        super().__init__(Path(), game)
        self.unsaved = False

    def _change(self, change: Callable[[], None]) -> None:
        change()
