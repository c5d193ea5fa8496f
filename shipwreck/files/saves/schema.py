"""The names under which states and events are stored, and their strict conversion to and from JSON."""

from collections.abc import Callable, Mapping
from datetime import date, datetime
from functools import cache, cached_property
from typing import Any, get_origin

import attrs
import cattrs
from cattrs.gen import make_dict_structure_fn, make_dict_unstructure_fn, override

from shipwreck.files.saves.json_paths import Json
from shipwreck.rules.catalogue import import_from_game
from shipwreck.rules.events import AskedAgain, Event, PinReset, Rolled


class WrongKey(ValueError):
    """A stored object has a key too many or too few. The message holds no value, so it can be shown."""


@attrs.frozen
class Schema:
    """How one game is stored. Each game gives one as `SCHEMA` in `files/<game>/save_schema.py`."""

    events: Mapping[str, type[Event]]
    """Every event, by its stored name."""
    renamed: Mapping[type, Mapping[str, str]] = attrs.Factory(dict)
    """By class, the stored name of each field whose Python name differs: `{Ship: {"python": "stored"}}`."""
    migrations: Mapping[int, Callable[[Json], None]] = attrs.Factory(dict)
    """The game's part of each migration, by the format version that it leads to."""

    @cached_property
    def event_names(self) -> Mapping[type[Event], str]:
        return {kind: name for name, kind in self.events.items()}

    def fields(self, kind: Any) -> dict[str, "attrs.Attribute[Any]"]:
        """The fields of an attrs class that are stored, by their stored names."""
        kind = get_origin(kind) or kind
        renamed = self.renamed.get(kind, {})
        return {renamed.get(field.name, field.name): field for field in attrs.fields(kind) if field.init}

    @cached_property
    def converter(self) -> cattrs.Converter:
        """Refuses unknown keys, missing keys and values of the wrong type. No default is ever filled in.

        It leaves the table of a roll as it finds it, since a save numbers its tables.
        """
        converter = cattrs.Converter(detailed_validation=False)
        for moment in (date, datetime):
            converter.register_unstructure_hook(moment, moment.isoformat)
            converter.register_structure_hook(moment, lambda text, kind: kind.fromisoformat(text))
        for plain, written_as in ((str, str), (int, int), (bool, bool), (float, (int, float))):
            converter.register_structure_hook(plain, _only_from(written_as))
        converter.register_unstructure_hook_factory(attrs.has, self._writer)
        converter.register_structure_hook_factory(attrs.has, self._reader)
        return converter

    def _overrides(self, kind: Any) -> dict[str, Any]:
        overrides = {field.name: override(rename=name) for name, field in self.fields(kind).items()}
        if kind is Rolled:
            overrides["table"] = override(
                struct_hook=lambda table, _: table, unstruct_hook=lambda table: table
            )
        return overrides

    def _writer(self, kind: Any) -> Callable[[Any], Json]:
        return make_dict_unstructure_fn(kind, self.converter, **self._overrides(kind))

    def _reader(self, kind: Any) -> Callable[[Json, Any], Any]:
        read = make_dict_structure_fn(kind, self.converter, **self._overrides(kind))
        keys = self.fields(kind).keys()

        def read_strictly(stored: Json, _: Any) -> Any:
            if stored.keys() != keys:
                if unknown := stored.keys() - keys:
                    raise WrongKey(f"the key '{min(unknown)[:40]}' is unknown")
                raise WrongKey(f"the key '{min(keys - stored.keys())}' is missing")
            return read(stored, kind)

        return read_strictly


def _only_from(written_as: type | tuple[type, ...]) -> Callable[[object, Any], Any]:
    """Left to itself, cattrs would read a null as 'None' or as false, and 2.5 as 2."""

    def read(value: object, kind: Any) -> Any:
        if not isinstance(value, written_as):
            raise TypeError(f"{type(value).__name__} is stored where {kind.__name__} belongs")
        return kind(value)

    return read


SHARED = Schema(events={"asked-again": AskedAgain, "pin-reset": PinReset, "rolled": Rolled}, renamed={})
"""The events that any game may hold, and the renamed fields of classes that belong to no one game."""


@cache
def schema_of(game: str) -> Schema:
    """The game's own schema, together with the shared one."""
    own: Schema = import_from_game("files", game, "save_schema", "SCHEMA")
    return Schema({**SHARED.events, **own.events}, {**SHARED.renamed, **own.renamed}, own.migrations)
