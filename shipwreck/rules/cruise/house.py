"""The types of the cruise's house numbers. `assets/house/cruise.toml` gives and explains the values."""

from attrs import frozen


@frozen
class Rate:
    id: str
    name: str
    picture: str
    guns: int
    hull: int
    points: int
    frigate: bool = False


@frozen
class Strangers:
    several: tuple[int, ...]
    very_large: tuple[int, ...]
    few_warships: tuple[int, ...]
    many_warships: int
    sails_an_escort: int
    escorts: tuple[str, ...]
    fleet: tuple[str, ...]
    cruisers: tuple[str, ...]
    in_port: tuple[int, ...]
    hunters: int
    indiamen: tuple[int, ...]


@frozen
class Names:
    """Of the British ships of one rate."""

    id: str
    ships: tuple[str, ...]


@frozen
class Gunnery:
    guns_a_die: int
    hit_on: int
    gauge: int
    drill: int
    most_drill: int
    concentrated: int
    quality: tuple[int, ...]
    british_quality: int
    prize_crew: int
    least_crew: int
    chasing: int
    rounds: int
    beaten_below: int
    escape_on: int


@frozen
class Convoy:
    escorts: tuple[tuple[str, ...], ...]
    reach_on: int
    unescorted: int
    partial_success: int
    complete_success: int


@frozen
class Score:
    prize: int
    indiaman: int
    burnt: int
    alarm: int
    ship_home: int
    seasoned_crew: int
    overdue: int


@frozen(cache_hash=True)
class House:
    calendar: int
    weary_every: int
    rates: tuple[Rate, ...]
    strangers: Strangers
    gunnery: Gunnery
    convoy: Convoy
    score: Score
    names: tuple[Names, ...]

    def rate(self, id: str) -> Rate:
        return next(rate for rate in self.rates if rate.id == id)
