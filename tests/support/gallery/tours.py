"""Tours that reach every screen by playing, with long Cyrillic names for all that a player may name.

Each yields a title whenever the window shows something new.
"""

TOURS = {}


def tour(*scenes):
    """Names the scenes that it is sure to show."""

    def add(function):
        TOURS[function] = set(scenes)
        return function

    return add
