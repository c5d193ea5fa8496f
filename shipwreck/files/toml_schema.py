"""Reading TOML into attrs classes, listing every mistake with its key and the likely fix."""

import re
import unicodedata
from collections.abc import Callable
from datetime import date, datetime
from difflib import get_close_matches
from enum import Enum
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, cast, get_args, get_origin

import attrs

from shipwreck.files.dates import read_date
from shipwreck.rules.errors import BadFile, Unreadable, suggest

T = TypeVar("T")

LONGEST_NAME = 100
LONGEST_TEXT = 20_000
LARGEST_NUMBER = 999_999_999
LONGEST_LIST = 5_000
MOST_PROBLEMS = 100

_KINDS: dict[Any, str] = {
    bool: "true or false",
    int: "a whole number",
    str: "text in quotes",
    date: "a date, year first and without quotes, as in 1943-07-01",
    list: "a list in [brackets]",
    dict: "a table of keys",
}


def between(least: int, most: int, **field: Any) -> Any:
    """An attrs field for a number within limits."""
    return attrs.field(metadata={"limits": (least, most)}, **field)


def plain_key(word: str) -> str:
    """The form in which keys and ids are compared: lower case, with underscores between words."""
    return "_".join(
        unicodedata.normalize("NFKC", word).casefold().replace("-", " ").replace("_", " ").split()
    )


class Reader:
    """Gathers the problems of one file, so that they can all be reported at once."""

    def __init__(self, source: object) -> None:
        self._source = source
        self._problems: dict[str, None] = {}
        self._unread: list[str] = []
        """The places of values that could not be read, and that have a placeholder."""

    def complain(self, place: str, problem: str) -> None:
        """Records a problem, unless it only follows from a placeholder for a value that was unreadable."""
        if not any(_follows_from(unread, place, problem) for unread in self._unread):
            self._note(place, problem)

    def could_read(self, *places: str) -> bool:
        """Whether every value at or under these places was read, and none is a placeholder."""
        return not any(_is_under(unread, place) for unread in self._unread for place in places)

    def stop_if_wrong(self) -> None:
        """Raises `BadFile` with every problem so far, one to a line, if there are any."""
        if self._problems:
            raise BadFile("\n".join(self._problems))

    def attempt(self, place: str, load: Callable[[], T]) -> T | None:
        """Loads another file that this one names. If that fails, records why and returns None."""
        try:
            return load() if self.could_read(place) else None
        except BadFile as error:
            self._problems[str(error)] = None
            return None

    def needs(self, found: T | None) -> T:
        """Returns `found`. If it is None, raises `BadFile` with the problems so far."""
        if found is None:
            self.stop_if_wrong()
        return cast(T, found)

    def read(self, schema: type[T], value: object, place: str = "") -> T:
        """Builds the type from a TOML value found at the key `place`, or raises `BadFile`."""
        built = self.read_leniently(schema, value, place)
        self.stop_if_wrong()
        return built

    def read_leniently(self, schema: type[T], value: object, place: str = "", usual: T | None = None) -> T:
        """Like `read`, but records mistakes and uses placeholders. Keys left out are as in `usual`."""
        return cast(T, self._read(schema, value, place, usual))

    def _note(self, place: str, problem: str) -> None:
        self._problems[": ".join(filter(None, (str(self._source), place, problem)))] = None
        if len(self._problems) >= MOST_PROBLEMS:
            self._problems[f"{self._source}: stopped at {MOST_PROBLEMS} problems. Fix these first."] = None
            self.stop_if_wrong()

    def _give_up(self, schema: Any, place: str, problem: str, usual: Any = None) -> Any:
        self._note(place, problem)
        self._unread.append(place)
        return _placeholder(schema, place) if usual is None else usual

    def _read(self, schema: Any, value: Any, place: str, usual: Any = None) -> Any:
        origin, arguments = get_origin(schema), get_args(schema)
        if schema is Any:
            return value
        if origin in (UnionType, Union):
            schemas = [each for each in arguments if each is not NoneType]
            written = int if int in schemas and _is_quoted_number(value) else type(value)
            fitting = (each for each in schemas if written is _written_as(each))
            return self._read(next(fitting, schemas[0]), value, place, usual)
        if excess := _excess(value, place):
            return self._give_up(schema, place, excess, usual)
        if options := _options(schema, value):
            return self._choose(schema, options, value, place)
        if schema is int and _is_quoted_number(value):
            return int(value)
        if schema is date and isinstance(value, str | datetime):
            return self._date(value, place)
        if type(value) is not _written_as(schema):
            problem = f"should be {_KINDS[_written_as(schema)]}, not {_shown(value)}."
            return self._give_up(schema, place, problem, usual)
        if origin is tuple:
            return tuple(self._read(arguments[0], item, f"{place}[{n}]") for n, item in enumerate(value, 1))
        if origin is dict:
            return {key: self._read(arguments[1], item, _within(place, key)) for key, item in value.items()}
        if attrs.has(schema):
            return self._build(schema, value, place, usual)
        return value.strip() if isinstance(value, str) else value

    def _choose(self, schema: Any, options: dict[str, Any], value: object, place: str) -> Any:
        for name, option in options.items():
            if plain_key(name) == plain_key(str(value)):
                return option
        problem = f"{_shown(value)} is not allowed here. {suggest(str(value), options)}"
        return self._give_up(schema, place, problem)

    def _date(self, value: str | datetime, place: str) -> Any:
        try:
            return value.date() if isinstance(value, datetime) else read_date(value)
        except Unreadable as error:
            return self._give_up(date, place, str(error))

    def _build(self, schema: Any, table: dict[str, Any], place: str, usual: Any) -> Any:
        fields = {field.metadata.get("key", field.name): field for field in attrs.fields(schema)}
        values = {} if usual is None else attrs.asdict(usual, recurse=False)
        given, seen = set(map(plain_key, table)), set()
        for key, value in table.items():
            here, name = _within(place, key), plain_key(key)
            if name not in fields:
                self._note(here, f"unknown key {_shown(key)}. {suggest(key[:LONGEST_NAME], fields)}")
                # The key that was meant is not also missing, and nothing can be told from its value.
                for meant in set(get_close_matches(key[:LONGEST_NAME].casefold(), fields, n=1)) - given:
                    self._unread.append(_within(place, meant))
                continue
            if name in seen:
                self._note(here, "is given twice. Keep one.")
            seen.add(name)
            field = fields[name]
            read = values[field.name] = self._read(field.type, value, here, values.get(field.name))
            least, most = field.metadata.get("limits", (None, None))
            if least is not None and isinstance(read, int) and not least <= read <= most:
                self.complain(here, f"should be from {least} to {most}, not {read}.")
        for key, field in fields.items():
            if field.name not in values and field.default is attrs.NOTHING:
                if self.could_read(here := _within(place, key)):
                    self._note(place, f"the key '{key}' is missing. Add it.")
                    self._unread.append(here)
                values[field.name] = _placeholder(field.type, here)
        return schema(**values)


def _is_under(inner: str, outer: str) -> bool:
    return re.match(rf"{re.escape(outer.casefold())}($|[.[])", inner.casefold()) is not None


def _follows_from(unread: str, place: str, problem: str) -> bool:
    return _is_under(place, unread) or f"<{unread}>" in problem


def _placeholder(schema: Any, place: str) -> Any:
    if options := _options(schema, ""):
        return next(iter(options.values()))
    if attrs.has(schema):
        needed = (field for field in attrs.fields(schema) if field.default is attrs.NOTHING)
        return schema(**{field.name: _placeholder(field.type, place) for field in needed})
    plain = {str: f"<{place}>", int: 1, date: date(2000, 1, 1), tuple: (), dict: {}}
    return plain.get(get_origin(schema) or schema)


def _options(schema: Any, value: object) -> dict[str, Any]:
    """The words to choose from, if the schema is a choice."""
    if get_origin(schema) is Literal or (isinstance(schema, type) and issubclass(schema, Enum)):
        return {str(option): option for option in get_args(schema) or schema}
    if schema is bool and isinstance(value, str):
        return {"true": True, "false": False, "yes": True, "no": False}
    return {}


def _excess(value: object, place: str) -> str | None:
    longest = LONGEST_NAME if plain_key(place).rpartition(".")[2] == "name" else LONGEST_TEXT
    if isinstance(value, str) and len(value) > longest:
        return f"is longer than the limit of {longest:,} characters. Shorten it."
    if isinstance(value, list) and len(value) > LONGEST_LIST:
        return f"has more than the limit of {LONGEST_LIST:,} entries."
    if isinstance(value, int) and abs(value) > LARGEST_NUMBER:
        return f"is beyond the limit of {LARGEST_NUMBER:,} for any number."
    return None


def _written_as(schema: Any) -> Any:
    """The TOML type that a value of this schema is written as."""
    origin = get_origin(schema) or schema
    if origin in _KINDS:
        return origin
    return list if origin is tuple else dict if attrs.has(origin) else str


def _is_quoted_number(value: object) -> bool:
    return isinstance(value, str) and bool(re.fullmatch(r" *[+-]?[0-9]{1,9} *", value))


def _within(place: str, key: str) -> str:
    return f"{place}.{key}" if place else key


def _shown(value: object) -> str:
    return _KINDS[type(value)] if type(value) in (list, dict) else f"'{str(value)[:LONGEST_NAME]}'"
