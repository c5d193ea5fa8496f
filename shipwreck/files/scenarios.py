"""Scenario files of every game: the shipped ones, and players' own."""

import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeVar

from attrs import asdict, evolve, frozen

from shipwreck.files.bundles import SUFFIX, is_bundle, renamed, unpacked
from shipwreck.files.home import scenarios_folder
from shipwreck.files.reading import MEGABYTE, UTF8, WrongEncoding, decode_text, read_bytes
from shipwreck.files.shipped import ASSETS
from shipwreck.files.tiled import LoadedMap, LoadedZoneMap, find_map, load_map, load_zone_map
from shipwreck.files.toml_schema import Reader, plain_key
from shipwreck.files.toml_text import BACKSLASHES, read_toml
from shipwreck.files.writing import free_name, write_atomically
from shipwreck.rules.catalogue import GAMES, import_from_game
from shipwreck.rules.errors import BadFile, suggest
from shipwreck.rules.game import Scenario

T = TypeVar("T")
AnyScenario = TypeVar("AnyScenario", bound=Scenario)

SUFFIXES = (".toml", SUFFIX)
_FOLDER = ASSETS / "scenarios"
_GAME_LINE = re.compile(rb"""(?im)^[ \t]*game[ \t]*=[ \t]*["'] *(\w+)""")


@frozen
class Listing:
    id: str
    game: str
    """Empty if the file does not say, or cannot be read."""
    name: str
    """The file's own name, if the scenario's cannot be read."""


@frozen
class LoadedScenario:
    scenario: Any
    """Its game's own kind of `Scenario`."""
    warnings: tuple[str, ...] = ()


def _with_plain_options(scenario: Any, changes: Mapping[str, object]) -> Any:
    if not changes:
        return scenario
    if not hasattr(scenario, "options"):
        raise BadFile(f"option: {next(iter(changes))}: a {scenario.game} has no options.")
    return evolve(scenario, options=changed_options(scenario.options, changes))


@frozen
class ScenarioFormat:
    """What each game gives as `FORMAT` in its `scenario` module."""

    read: Callable[[Path, dict[str, Any]], LoadedScenario]
    with_options: Callable[[Any, Mapping[str, object]], Any] = _with_plain_options
    """Needed only if the options are not all in the scenario's `options`."""


def _format(game: str) -> ScenarioFormat:
    found: ScenarioFormat = import_from_game("files", game, "scenario", "FORMAT")
    return found


def shipped_scenarios() -> list[Listing]:
    """Game by game, with those that teach first."""
    tables = {path.stem: read_toml(path) for path in _FOLDER.glob("*.toml")}
    ids = sorted(tables, key=lambda id: ("lessons" not in tables[id], id))
    listings = [Listing(id, tables[id]["game"], tables[id]["name"]) for id in ids]
    return [listing for game in GAMES for listing in listings if listing.game == game]


def own_scenarios() -> list[Listing]:
    """Lists the player's own scenarios, broken or not. One whose id is taken has its path for an id."""
    ids = {path: id for id, path in _by_id().items()}
    return [listing_of(path, ids.get(path, str(path))) for path in _own_files()]


def listing_of(path: Path, id: str) -> Listing:
    try:
        with unpacked(path) as source:
            table = {plain_key(key): str(value) for key, value in read_toml(source).items()}
    except WrongEncoding:
        # It waits only for its encoding to be named, so it keeps its place among its game's scenarios.
        found = _GAME_LINE.search(read_bytes(path, MEGABYTE))
        table = {"game": found[1].decode()} if found else {}
    except BadFile:
        table = {}
    game = plain_key(table.get("game", ""))
    return Listing(id, game if game in GAMES else "", " ".join(table.get("name", "").split()) or path.stem)


def _own_files() -> list[Path]:
    try:
        return sorted(path for path in scenarios_folder().iterdir() if path.suffix.casefold() in SUFFIXES)
    except OSError:
        return []


def _by_id() -> dict[str, Path]:
    return {path.stem.casefold(): path for path in (*_own_files(), *_FOLDER.glob("*.toml"))}


def find_scenario(name: str) -> Path:
    """Returns the file of that name, or else the shipped or the player's own scenario with that id."""
    known = _by_id()
    if not Path(name).is_file() and name.casefold() in known:
        return known[name.casefold()]
    if not Path(name).exists():
        raise BadFile(f"{name}: there is no such file or shipped scenario. {suggest(name, sorted(known))}")
    return Path(name)


def load_scenario(path: Path, encoding: str = UTF8) -> LoadedScenario:
    """`encoding` is that of a player's own file. Its map, and shipped scenarios, are UTF-8."""
    if is_bundle(path):
        with unpacked(path) as source:
            loaded = load_scenario(source)
        return evolve(loaded, warnings=tuple(renamed(each, source, path) for each in loaded.warnings))
    table = read_toml(path, UTF8 if path.parent == _FOLDER else encoding)
    written = next((value for key, value in table.items() if plain_key(key) == "game"), None)
    if written is None:
        raise BadFile(f"{path}: the key 'game' is missing. Add it, as in game = \"{GAMES[0]}\".")
    if (game := plain_key(Reader(path).read(str, written, "game"))) not in GAMES:
        raise BadFile(f"{path}: game: '{game}' is not allowed here. {suggest(game, GAMES)}")
    return _format(game).read(path, table)


def convert_to_utf8(path: Path, encoding: str) -> Path:
    """Rewrites a scenario as UTF-8, and returns the file beside it in which the original is kept."""
    data, original = read_bytes(path, MEGABYTE), free_name(path.with_name(f"{path.name}.original"))
    text = decode_text(path, data, encoding)
    write_atomically(original, data, like=path)
    write_atomically(path.resolve(), text.encode())
    return original


def map_of(scenario: Path, name: str) -> LoadedMap:
    return _map_of(scenario, name, load_map)


def zone_map_of(scenario: Path, name: str) -> LoadedZoneMap:
    return _map_of(scenario, name, load_zone_map)


def _map_of(scenario: Path, name: str, load: Callable[[Path], T]) -> T:
    if re.search(r"[\b\t\n\f\r]", name.strip()):
        raise BadFile(f"{scenario}: map: {name!r} is not a file's name. {BACKSLASHES}")
    try:
        return load(find_map(name, scenario.parent))
    except BadFile as error:
        raise BadFile(f"{scenario}: map: {error}") from None


def with_options(scenario: AnyScenario, changes: Mapping[str, object]) -> AnyScenario:
    """The scenario with some options changed. Values may be given as they are typed."""
    changed: AnyScenario = _format(scenario.game).with_options(scenario, changes)
    return changed


def changed_options(options: T, changes: Mapping[str, object]) -> T:
    """Returns the options with these changes, which are checked as a scenario's would be."""
    written = asdict(options) | {plain_key(name): value for name, value in changes.items()}  # type: ignore[arg-type]
    return Reader("option").read(type(options), written)
