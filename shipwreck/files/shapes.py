"""Reading TOML into attrs classes, listing every mistake with its key and the likely fix."""

import re
import tomllib
from datetime import date
from enum import Enum
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, cast, get_args, get_origin

import attrs

from shipwreck.files.reading import read_text
from shipwreck.rules.errors import BadFile, suggest

T = TypeVar("T")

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


def read_toml(path: Path) -> dict[str, Any]:
    # Text pasted from a web page or a mail brings no-break spaces, which TOML refuses and nobody can see.
    text = read_text(path).replace("\N{NO-BREAK SPACE}", " ")
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        curly = ' Use straight quotes ("), not curly ones.' if set(text) & set("“”") else ""
        raise BadFile(f"{path}: not valid TOML: {error}.{curly}") from None


def plain_key(word: str) -> str:
    """Keys and ids are compared without regard to case, or to what joins their words."""
    return "_".join(word.casefold().replace("-", " ").replace("_", " ").split())


class Reader:
    """Gathers the problems of one file, so that they can all be reported at once."""

    def __init__(self, source: object) -> None:
        self._source = source
        self._problems: list[str] = []

    def complain(self, place: str, problem: str) -> None:
        self._problems.append(
            f"{self._source}: {place}: {problem}" if place else f"{self._source}: {problem}"
        )

    def stop_if_wrong(self) -> None:
        if self._problems:
            raise BadFile("\n".join(self._problems))

    def read(self, shape: type[T], value: object, place: str = "") -> T:
        built = self._read(shape, value, place)
        self.stop_if_wrong()
        return cast(T, built)

    def _read(self, shape: Any, value: Any, place: str) -> Any:
        origin, arguments = get_origin(shape), get_args(shape)
        if origin in (UnionType, Union):
            shapes = [each for each in arguments if each is not NoneType]
            written = int if int in shapes and _is_quoted_number(value) else type(value)
            fitting = (each for each in shapes if written is _written_as(each))
            return self._read(next(fitting, shapes[0]), value, place)
        if origin is Literal or (isinstance(shape, type) and issubclass(shape, Enum)):
            return self._choose({str(option): option for option in arguments or shape}, value, place)
        if shape is bool and isinstance(value, str):
            return self._choose({"true": True, "false": False, "yes": True, "no": False}, value, place)
        if shape is int and _is_quoted_number(value):
            return int(value)
        if type(value) is not _written_as(shape):
            return self.complain(place, f"should be {_KINDS[_written_as(shape)]}, not {_shown(value)}.")
        if origin is tuple:
            return tuple(self._read(arguments[0], item, f"{place}[{n}]") for n, item in enumerate(value, 1))
        if origin is dict:
            return {key: self._read(arguments[1], item, _within(place, key)) for key, item in value.items()}
        if attrs.has(shape):
            return self._build(shape, value, place)
        return value.strip() if isinstance(value, str) else value

    def _choose(self, options: dict[str, Any], value: object, place: str) -> Any:
        for name, option in options.items():
            if plain_key(name) == plain_key(str(value)):
                return option
        return self.complain(place, f"{_shown(value)} is not allowed here. {suggest(str(value), options)}")

    def _build(self, shape: Any, table: dict[str, Any], place: str) -> Any:
        fields = {field.metadata.get("key", field.name): field for field in attrs.fields(shape)}
        before, values = len(self._problems), {}
        for key, value in table.items():
            here = _within(place, key)
            if (field := fields.get(plain_key(key))) is None:
                self.complain(here, f"unknown key '{key}'. {suggest(key, fields)}")
                continue
            if field.name in values:
                self.complain(here, "is given twice. Keep one.")
            read = values[field.name] = self._read(field.type, value, here)
            least, most = field.metadata.get("limits", (None, None))
            if least is not None and isinstance(read, int) and not least <= read <= most:
                self.complain(here, f"should be from {least} to {most}, not {read}.")
        for key, field in fields.items():
            if field.name not in values and field.default is attrs.NOTHING:
                self.complain(place, f"the key '{key}' is missing. Add it.")
        return shape(**values) if len(self._problems) == before else None


def _written_as(shape: Any) -> Any:
    """The TOML type that a value of this shape is written as."""
    origin = get_origin(shape) or shape
    if origin in _KINDS:
        return origin
    return list if origin is tuple else dict if attrs.has(origin) else str


def _is_quoted_number(value: object) -> bool:
    return isinstance(value, str) and bool(re.fullmatch(r" *[0-9]{1,9} *", value))


def _within(place: str, key: str) -> str:
    return f"{place}.{key}" if place else key


def _shown(value: object) -> str:
    return _KINDS[type(value)] if type(value) in (list, dict) else f"'{value}'"
