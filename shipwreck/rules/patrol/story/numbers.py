"""The types of the story's data. `assets/house/patrol-story.toml` gives and explains the values."""

from attrs import frozen


@frozen
class ClassNames:
    ship: str
    names: tuple[str, ...]


@frozen
class Names:
    heads: tuple[str, ...]
    tails: tuple[str, ...]
    sizes: tuple[int, ...]
    warships: tuple[ClassNames, ...]
    given: tuple[str, ...]
    family: tuple[str, ...]


@frozen
class CrewNumbers:
    ranks: tuple[str, ...]
    veterans: int


@frozen(cache_hash=True)
class Story:
    names: Names
    crew: CrewNumbers
