"""A game as versioned JSON, and back. `docs/saves.md` describes the format."""

import json
from datetime import date, datetime
from functools import cache
from pathlib import Path
from typing import Any

import attrs
import cattrs

from shipwreck import __version__
from shipwreck.rules.catalogue import rules_of
from shipwreck.rules.dice import Table
from shipwreck.rules.errors import BadFile
from shipwreck.rules.events import RARE, SHARED_EVENTS, Entry, Rolled, Seat
from shipwreck.rules.game import Bookmark, Game, OpenStep

VERSION = 1


@attrs.frozen
class MatchRecord:
    """What a save holds beside the game. Change it with `evolve`, so that the rest is kept."""

    pins: dict[Seat, str] = attrs.Factory(dict)
    """The hash of each seat's PIN, if it has one."""
    answered: dict[Seat, int] = attrs.Factory(dict)
    """How many questions each seat has answered. A seat that is left out has answered none."""


def _text(value: object, kind: type[str]) -> str:
    """Left to itself, cattrs would read a null as 'None'."""
    if not isinstance(value, str):
        raise TypeError("not text")
    return kind(value)


_converter = cattrs.Converter(detailed_validation=False)
for _moment in (date, datetime):
    _converter.register_unstructure_hook(_moment, _moment.isoformat)
    _converter.register_structure_hook(_moment, lambda text, kind: kind.fromisoformat(text))
_converter.register_structure_hook(str, _text)


def _dump(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


@cache
def _rare(kind: Any) -> tuple[str, ...]:
    return tuple(field.name for field in attrs.fields(kind) if field.metadata == RARE)


def _fields(value: object) -> dict[str, Any]:
    fields: dict[str, Any] = _converter.unstructure(value)
    kind: type = type(value)
    for name in _rare(kind):
        if not fields[name]:
            del fields[name]
    return fields


class Encoder:
    """Encodes one game again and again as it grows, each past event only once."""

    def __init__(self, game: Game[Any, Any]) -> None:
        self._game = game
        self._events, self._told = bytearray(), 0
        self._tables: dict[Table[Any], int] = {}

    def encode(self, record: MatchRecord | None = None) -> bytes:
        game, record = self._game, record or MatchRecord()
        for entry in game.past[self._told :]:
            self._events += b",\n" * bool(self._told) + self._event(entry).encode()
            self._told += 1
        head: dict[str, object] = {
            "version": VERSION,
            "program": f"shipwreck {__version__}",
            "game": game.rules.game,
            "seed": game.seed,
            "pins": record.pins,
            "answered": record.answered,
            "state": _fields(game.state),
            "step": _converter.unstructure(game.step),
            "tables": [_converter.unstructure(table, Table[Any]) for table in self._tables],
        }
        if game.real_dice:
            head["real_dice"] = True
        if game.bookmark:
            head["bookmark"] = {"state": _fields(game.bookmark.state), "told": game.bookmark.told}
        return b"".join((_dump(head)[:-1].encode(), b',\n"events":[\n', self._events, b"\n]}\n"))

    def _event(self, entry: Entry) -> str:
        fields = _fields(entry.event)
        if isinstance(entry.event, Rolled):
            fields["table"] = self._tables.setdefault(entry.event.table, len(self._tables))
        return _dump([entry.turn, entry.audience, type(entry.event).__name__, fields])


def decode(path: Path, data: bytes) -> tuple[Game[Any, Any], MatchRecord]:
    """The game, and what is stored beside it."""
    try:
        saved = json.loads(data)
    except (ValueError, RecursionError):
        cause = "is cut off or damaged" if data.lstrip()[:1] in (b"{", b"") else "is not a saved game"
        raise BadFile(f"{path}: this file {cause}.") from None
    version = saved.get("version") if isinstance(saved, dict) else None
    if not isinstance(version, int):
        raise BadFile(f"{path}: this file is not a saved game: it has no format version.")
    if version > VERSION:
        raise NewerSave(
            f"{path}: saved in format version {version}, and this Shipwreck ({__version__}) reads up to "
            f"version {VERSION}. Update Shipwreck to open it; the file has not been touched."
        )
    try:
        game = _restore(saved)
        for seat in game.seats:
            game.view(seat)
        return game, _converter.structure(saved, MatchRecord)
    except Exception as error:
        # Anything can be wrong with an edited file. The details stay out, since they may be secrets.
        raise BadFile(f"{path}: this file is damaged: part of the game is missing or changed.") from error


class NewerSave(BadFile):
    """Nothing is wrong with the file, so its backup should not be offered."""


def _restore(saved: dict[str, Any]) -> Game[Any, Any]:
    rules = rules_of(saved["game"])
    kinds = {kind.__name__: kind for kind in (*SHARED_EVENTS, *rules.events)}
    converter = _converter.copy()
    tables = [_converter.structure(table, Table[Any]) for table in saved["tables"]]
    converter.register_structure_hook_func(lambda kind: kind == Table[Any], lambda index, _: tables[index])
    past = [
        Entry(int(turn), str(audience), converter.structure(fields, kinds[kind]))
        for turn, audience, kind, fields in saved["events"]
    ]
    state = _converter.structure(saved["state"], rules.state)
    step, bookmark = _converter.structure(saved["step"], OpenStep), None
    if kept := saved.get("bookmark"):
        bookmark = Bookmark(_converter.structure(kept["state"], rules.state), int(kept["told"]))
    real_dice = saved.get("real_dice") is True
    return Game(rules, state, saved["seed"], step, past, real_dice=real_dice, bookmark=bookmark)
