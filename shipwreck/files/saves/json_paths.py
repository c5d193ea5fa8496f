"""Reaching into a save's JSON by the paths that the `save_shape.txt` files list. For migrations."""

from copy import deepcopy
from typing import Any

Json = dict[str, Any]


def each(save: Json, path: str) -> list[Any]:
    """Every value at the path, less any null, to be read or changed in place.

    `state.fleets[].groups[]` gives every group, in the bookmark's state too. `events.scored` gives the fields
    of every event of that name. `[]` is every item of a list, and `.*` every value of an object.
    """
    first, *steps = path.replace("[]", ".[]").split(".")
    if first == "events":
        wanted = steps.pop(0)
        found = [fields for _turn, _audience, name, fields in save["events"] if name == wanted]
    elif first == "state" and save["bookmark"]:
        found = [save["state"], save["bookmark"]["state"]]
    else:
        found = [save[first]]
    for step in steps:
        found = [inner for value in found if value is not None for inner in _inside(value, step)]
    return [value for value in found if value is not None]


def _inside(value: Any, step: str) -> Any:
    return value if step == "[]" else value.values() if step == "*" else [value[step]]


def add(save: Json, *paths: str, **values: object) -> None:
    """Gives these keys and values to every object at the paths, unless it has the key already."""
    for path in paths:
        for stored in each(save, path):
            for key, value in values.items():
                stored.setdefault(key, deepcopy(value))
