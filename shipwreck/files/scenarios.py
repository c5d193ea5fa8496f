"""Scenario files of every game: the shipped ones, and players' own."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeVar

from attrs import asdict, frozen

from shipwreck.files.shapes import Reader, plain_key, read_toml
from shipwreck.files.shipped import ASSETS
from shipwreck.files.tiled import LoadedMap, LoadedZoneMap, find_map, load_map, load_zone_map
from shipwreck.rules.catalogue import GAMES, part
from shipwreck.rules.errors import BadFile, suggest
from shipwreck.rules.game import Scenario

T = TypeVar("T")
AnyScenario = TypeVar("AnyScenario", bound=Scenario)

_FOLDER = ASSETS / "scenarios"


@frozen
class Listing:
    id: str
    game: str
    name: str


@frozen
class LoadedScenario:
    scenario: Any
    """Its game's own kind of `Scenario`."""
    warnings: tuple[str, ...] = ()


@frozen
class ScenarioFormat:
    """What each game gives as `FORMAT` in its `scenario` module."""

    read: Callable[[Path, dict[str, Any]], LoadedScenario]
    with_options: Callable[[Any, Mapping[str, object]], Any]


def _format(game: str) -> ScenarioFormat:
    found: ScenarioFormat = part("files", game, "scenario", "FORMAT")
    return found


def shipped_scenarios() -> list[Listing]:
    tables = {path.stem: read_toml(path) for path in sorted(_FOLDER.glob("*.toml"))}
    listings = [Listing(id, table["game"], table["name"]) for id, table in tables.items()]
    return [listing for game in GAMES for listing in listings if listing.game == game]


def find_scenario(name: str) -> Path:
    """A file, or else the shipped scenario with that id."""
    shipped = {path.stem: path for path in _FOLDER.glob("*.toml")}
    if not Path(name).is_file() and name.casefold() in shipped:
        return shipped[name.casefold()]
    if not Path(name).exists():
        raise BadFile(f"{name}: there is no such file or shipped scenario. {suggest(name, sorted(shipped))}")
    return Path(name)


def load_scenario(path: Path) -> LoadedScenario:
    table = read_toml(path)
    game = next((plain_key(str(value)) for key, value in table.items() if plain_key(key) == "game"), None)
    if game is None:
        raise BadFile(f"{path}: the key 'game' is missing. Add it, as in game = \"{GAMES[0]}\".")
    if game not in GAMES:
        raise BadFile(f"{path}: game: '{game}' is not allowed here. {suggest(game, GAMES)}")
    return _format(game).read(path, table)


def map_of(scenario: Path, name: str) -> LoadedMap:
    return _map_of(scenario, name, load_map)


def zone_map_of(scenario: Path, name: str) -> LoadedZoneMap:
    return _map_of(scenario, name, load_zone_map)


def _map_of(scenario: Path, name: str, load: Callable[[Path], T]) -> T:
    try:
        return load(find_map(name, scenario.parent))
    except BadFile as error:
        raise BadFile(f"{scenario}: map: {error}") from None


def with_options(scenario: AnyScenario, changes: Mapping[str, object]) -> AnyScenario:
    """The scenario with some options changed. Values may be given as they are typed."""
    changed: AnyScenario = _format(scenario.game).with_options(scenario, changes)
    return changed


def changed_options(options: T, changes: Mapping[str, object]) -> T:
    """An attrs class of options, with some read afresh."""
    written = asdict(options) | {plain_key(name): value for name, value in changes.items()}  # type: ignore[arg-type]
    return Reader("option").read(type(options), written)
