"""The parameters of a procedure. The command line and the window read them from the same text."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import date
from typing import Any, ClassVar

from attrs import frozen

from shipwreck.rules.errors import Unreadable, suggest


@frozen
class _Named:
    name: str
    """The flag on the command line."""
    label: str
    """The caption in the window."""
    help: str

    @property
    def keyword(self) -> str:
        return self.name.replace("-", "_")


@frozen
class Switch(_Named):
    """An option that is off unless it is given."""

    default: ClassVar[bool] = False


@frozen
class TextParameter(_Named, ABC):
    """A value that is given as text."""

    @property
    @abstractmethod
    def example(self) -> str:
        """The default, as it would be typed."""

    @abstractmethod
    def read(self, text: str) -> Any:
        """Raises a `Refusal` that gives the reason."""

    @property
    def default(self) -> Any:
        return self.read(self.example)


@frozen
class Number(TextParameter):
    """A whole number within limits."""

    usual: int
    least: int
    most: int
    unit: str = ""

    @property
    def example(self) -> str:
        return f"{self.usual}{self.unit}"

    def read(self, text: str) -> int:
        digits = text.strip().removesuffix(self.unit).strip().replace("−", "-")
        limits = f"from {self.least}{self.unit} to {self.most}{self.unit}"
        if not re.fullmatch(r"[-+]?[0-9]{1,9}", digits):
            raise Unreadable(f"{self.label} must be a whole number {limits}, not '{text.strip()}'.")
        if not self.least <= int(digits) <= self.most:
            raise Unreadable(f"{self.label} must be {limits}, not {digits}{self.unit}.")
        return int(digits)


def percentage(name: str, label: str, help: str) -> Number:
    return Number(name, label, help, 100, 0, 100, "%")


@frozen
class Day(TextParameter):
    usual: date

    @property
    def example(self) -> str:
        return self.usual.isoformat()

    def read(self, text: str) -> date:
        with suppress(ValueError):
            return date.fromisoformat(text.strip())
        raise Unreadable(f"'{text.strip()}' is not a date. Give year, month and day, as in {self.example}.")


@frozen
class Text(TextParameter):
    """A value that is read by its own `reader` function."""

    usual: str
    reader: Callable[[str], Any]

    @property
    def example(self) -> str:
        return self.usual

    def read(self, text: str) -> Any:
        return self.reader(text)


@frozen
class _Options(_Named):
    options: Mapping[str, Any]
    """The value that each word stands for."""

    def read(self, text: str) -> Any:
        if (word := text.strip().casefold()) not in self.options:
            raise Unreadable(f"'{text}' is not one of the choices. {suggest(word, self.options)}")
        return self.options[word]


@frozen
class OneOf(_Options):
    """One of the options. The first is the default."""

    @property
    def default(self) -> Any:
        return next(iter(self.options.values()))


@frozen
class SomeOf(_Options):
    """Any number of the options, as a frozenset."""

    default: ClassVar[frozenset[Any]] = frozenset()


Parameter = Switch | TextParameter | OneOf | SomeOf
