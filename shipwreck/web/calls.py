"""The bodies of the page's calls."""

import json
from typing import TypeVar

import cattrs
from attrs import frozen

from shipwreck.rules.errors import ShipwreckError

T = TypeVar("T")


class Malformed(ShipwreckError):
    """A body that is not what its call takes."""


@frozen
class Join:
    token: str
    name: str = ""


@frozen
class Reply:
    id: str
    text: str


@frozen
class Edit:
    """One change to a draft: a chip pressed, a tap on the chart, ships regrouped, or an undo or redo."""

    id: str
    nonce: str
    """The same when a change is sent again, so that it is made once."""
    card: str = ""
    press: str = ""
    tap: tuple[float, float] | None = None
    ships: tuple[str, ...] = ()
    into: str = ""


@frozen
class Teamwork:
    on: bool
    card: str = ""
    """The one to take on or give up. With none, whether the player has finished."""


def _exactly(value: object, kind: type[T]) -> T:
    if not isinstance(value, kind):
        raise ValueError
    # JSON can hold half a surrogate pair, which no file or page could.
    str(value).encode()
    return value


_converter = cattrs.Converter()
_converter.register_structure_hook(str, _exactly)
_converter.register_structure_hook(bool, _exactly)


def read_call(body: bytes, kind: type[T]) -> T:
    try:
        if not isinstance(parsed := json.loads(body), dict):
            raise Malformed("The body must be a JSON object.")
        return _converter.structure(parsed, kind)
    except cattrs.BaseValidationError as error:
        raise Malformed(f"The body is not right: {'; '.join(cattrs.transform_error(error))}.") from None
    except (ValueError, RecursionError):
        raise Malformed("The body is not JSON.") from None
