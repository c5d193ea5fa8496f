"""A game as versioned JSON, and back. `docs/saves.md` describes the format, and how to change it."""

import json
from pathlib import Path
from typing import Any, Generic

from attrs import Factory, evolve, frozen

from shipwreck import __version__
from shipwreck.files.saves.corruption import ProgramFault, checksum_fails, damage_in, with_checksum
from shipwreck.files.saves.json_paths import Json, each
from shipwreck.files.saves.migrations import VERSION, migrate
from shipwreck.files.saves.schema import schema_of
from shipwreck.rules.catalogue import rules_of
from shipwreck.rules.dice import Table
from shipwreck.rules.errors import BadFile
from shipwreck.rules.events import Entry, Rolled, Seat
from shipwreck.rules.game import Bookmark, Game, OpenStep, S


class NewerSave(BadFile):
    """The save is in a later format. Nothing is wrong with it, so its backup should not be offered."""


@frozen
class MatchRecord:
    """What a save holds beside the game. Change it with `evolve`, so that the rest is kept."""

    pins: dict[Seat, str] = Factory(dict)
    """The hash of each seat's PIN, if it has one."""
    answered: dict[Seat, int] = Factory(dict)
    """How many of each seat's questions have been answered or withdrawn. It gives them their ids."""
    edited: bool = False
    """The file was once changed outside Shipwreck. This outlasts the new checksum of the next write."""


@frozen
class Head(Generic[S]):
    """Every key of a save but the last two, `events` and `checksum`."""

    version: int
    program: str
    game: str
    seed: str
    match: MatchRecord
    real_dice: bool
    state: S
    bookmark: Bookmark[S] | None
    step: OpenStep
    tables: tuple[Table[Any], ...]


def _head_of(state: type) -> Any:
    return Head[state]  # type: ignore[valid-type]


def _dump(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()


def _number_table(roll: Json, tables: dict[Table[Any], int]) -> None:
    roll["table"] = tables.setdefault(roll["table"], len(tables))


class Encoder:
    """Encodes one game again and again as it grows, each past event only once.

    After the game's past has been cut short, make a new one.
    """

    def __init__(self, game: Game[Any, Any]) -> None:
        self._game, self._schema = game, schema_of(game.rules.game)
        self._events, self._told = bytearray(), 0
        self._tables: dict[Table[Any], int] = {}

    def encode(self, record: MatchRecord | None = None) -> bytes:
        """The whole file, in format `VERSION`."""
        for entry in self._game.past[self._told :]:
            self._events += b",\n" * bool(self._told) + self._event(entry)
            self._told += 1
        head = _dump(self._head(record or MatchRecord()))
        return with_checksum(b"".join((head[:-1], b',\n"events":[\n', self._events, b"\n],")))

    def _event(self, entry: Entry) -> bytes:
        fields = self._schema.converter.unstructure(entry.event)
        if isinstance(entry.event, Rolled):
            _number_table(fields, self._tables)
        return _dump([entry.turn, entry.audience, self._schema.event_names[type(entry.event)], fields])

    def _head(self, record: MatchRecord) -> Json:
        game, unstructure = self._game, self._schema.converter.unstructure
        head = Head(
            version=VERSION,
            program=f"shipwreck {__version__}",
            game=game.rules.game,
            seed=game.seed,
            match=record,
            real_dice=game.real_dice,
            state=game.state,
            bookmark=game.bookmark,
            step=game.step,
            tables=(),
        )
        stored: Json = unstructure(head, _head_of(game.rules.state))
        # A copy, so that the bytes depend on the game alone and not on when it was saved before.
        tables = self._tables.copy()
        for roll in each(stored, "step.rolls.*"):
            _number_table(roll, tables)
        return stored | {"tables": [unstructure(table, Table[Any]) for table in tables]}


def decode(path: Path, data: bytes) -> tuple[Game[Any, Any], MatchRecord]:
    """The game in a save of any format up to `VERSION`, and what is stored beside it.

    Raises `BadFile` if the file is to blame, or may be, and `ProgramFault` if it is not.
    """
    save = _parse(path, data)
    try:
        game, record = _restore(save)
        for seat in game.seats:
            game.view(seat)
    except Exception as error:
        raise damage_in(path, data, error) or ProgramFault(path) from error
    return game, evolve(record, edited=record.edited or checksum_fails(data))


def _parse(path: Path, data: bytes) -> Json:
    try:
        save: Json = json.loads(data)
    except (ValueError, RecursionError):
        cause = "is cut off or damaged" if data.lstrip()[:1] in (b"{", b"") else "is not a saved game"
        raise BadFile(f"{path}: this file {cause}.") from None
    version = save.get("version") if isinstance(save, dict) else None
    if not isinstance(version, int):
        raise BadFile(f"{path}: this file is not a saved game: it has no format version.")
    if version > VERSION:
        raise NewerSave(
            f"{path}: saved in format version {version}, and this Shipwreck ({__version__}) reads up to "
            f"version {VERSION}. Update Shipwreck to open it; the file has not been touched."
        )
    return save


def _restore(save: Json) -> tuple[Game[Any, Any], MatchRecord]:
    rules, schema = rules_of(save["game"]), schema_of(save["game"])
    migrate(save, schema.migrations)
    structure = schema.converter.structure
    tables = dict(enumerate(structure(table, Table[Any]) for table in save["tables"]))
    for roll in (*each(save, "events.rolled"), *each(save, "step.rolls.*")):
        roll["table"] = tables[roll["table"]]
    past = [
        Entry(structure(turn, int), structure(audience, str), structure(fields, schema.events[name]))
        for turn, audience, name, fields in save.pop("events")
    ]
    del save["checksum"]
    head: Head[Any] = structure(save, _head_of(rules.state))
    game = Game(
        rules, head.state, head.seed, head.step, past, real_dice=head.real_dice, bookmark=head.bookmark
    )
    return game, head.match
