"""A campaign scenario being changed. It stays a TOML table, so keys that nobody edits are kept."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from copy import deepcopy
from pathlib import Path
from typing import Any

import tomli_w

from shipwreck.files.campaign.house_rules import read_classes
from shipwreck.files.campaign.scenario import FORMAT, sea_space
from shipwreck.files.campaign.ships import ship_classes
from shipwreck.files.home import new_scenario_path, scenarios_folder
from shipwreck.files.reading import MEGABYTE, read_bytes
from shipwreck.files.shipped import MAPS
from shipwreck.files.tiled import find_map, load_map
from shipwreck.files.tiled.copying import keep_map
from shipwreck.files.toml_schema import Reader, plain_key
from shipwreck.files.toml_text import read_toml
from shipwreck.files.writing import backup_of, free_name, write_atomically
from shipwreck.rules.board import Board, Space
from shipwreck.rules.campaign.ships import ShipClass
from shipwreck.rules.errors import BadFile, Refusal

TomlTable = dict[str, Any]

_PLACE = re.compile(r"sides\.([^.:]+)(?:\.groups\[(\d+)\](?:\.ships\[(\d+)\])?)?\S*: (.*)")


def shipped_boards() -> list[Path]:
    """The shipped maps on which a campaign can be played, which are those with lanes."""
    return [path for path in sorted(MAPS.glob("*.tmx")) if '"lane"' in path.read_text(encoding="utf-8")]


class ScenarioDraft:
    def __init__(self, source: Path) -> None:
        """Opens a scenario, with any mistakes, so long as its sides, groups and ships can be told apart."""
        written = read_toml(source)
        try:
            self.table = _tidied(written)
        except (AttributeError, KeyError, TypeError, ValueError):
            raise BadFile(
                f"{source}: this needs a text editor. Only a campaign with two sides, and each key "
                "given once, can be changed here."
            ) from None
        self.path = source.absolute() if source.absolute().parent == scenarios_folder() else None
        """The file that `save` replaces, or None unless this is one of the player's own scenarios."""
        self._on_disk = read_bytes(source, MEGABYTE)
        self._typed = self._on_disk != _encoded(written)
        self._boards: dict[str, Board | None] = {}
        if not self.path:
            self.table["name"] = f"{self.table.get('name') or source.stem} (copy)"
            with suppress(BadFile):
                self.table["map"] = _map_name(find_map(str(self.table.get("map", "")), source.parent))
        self._saved = deepcopy(self.table)

    @property
    def unsaved(self) -> bool:
        return self.table != self._saved

    @property
    def sides(self) -> dict[str, TomlTable]:
        sides: dict[str, TomlTable] = self.table["sides"]
        return sides

    def side_name(self, id: str) -> str:
        return str(self.sides[id].get("name", "")).strip() or id.title()

    @property
    def board(self) -> Board | None:
        name = str(self.table.get("map", ""))
        if name not in self._boards:
            self._boards[name] = None
            with suppress(BadFile):
                self._boards[name] = load_map(find_map(name, scenarios_folder())).board
        return self._boards[name]

    @property
    def starts(self) -> tuple[tuple[Space, str], ...]:
        """The space and side of each group that has a good starting space."""
        if not (board := self.board):
            return ()
        found = []
        for id, side in self.sides.items():
            for group in side["groups"]:
                with suppress(Refusal):
                    found.append((sea_space(str(group.get("at", "")), board), id.casefold()))
        return tuple(found)

    def classes(self) -> Mapping[str, ShipClass]:
        """The shipped ship classes and the scenario's own. Mistakes in those are left to `check`."""
        reader = Reader("classes")
        with suppress(BadFile):
            return read_classes(reader, reader.read(dict[str, TomlTable], self.table.get("classes", {})))
        return ship_classes()

    def use_map(self, path: Path) -> None:
        """Changes the map. A side for which it has no lanes takes the id of one for which it has."""
        board = load_map(path).board
        ids = list(dict.fromkeys(lane.side for lane in board.lanes))
        if len(ids) < 2:
            raise BadFile(
                f"{path}: a campaign needs lanes for two sides. In Tiled, draw rectangles with the "
                "Class 'lane', a Name, and a property 'side' such as 'blue' or 'red'."
            )
        spare = (id for id in ids if id not in map(str.casefold, self.sides))
        self.table["sides"] = {
            id if id.casefold() in ids else next(spare): side for id, side in self.sides.items()
        }
        self.table["map"] = _map_name(path)
        self._boards[self.table["map"]] = board

    def check(self) -> tuple[list[str], tuple[str, ...]]:
        """The ordinary loader's problems, with names in place of keys, and its warnings."""
        path = scenarios_folder() / "untitled.toml"
        try:
            return [], FORMAT.read(path, deepcopy(self.table)).warnings
        except BadFile as error:
            return [self._in_words(line.removeprefix(f"{path}: ")) for line in str(error).splitlines()], ()

    def _in_words(self, problem: str) -> str:
        if "different 'home' edges" in problem:
            return "The two sides need different home edges."
        problem = problem.replace("the key 'turns' is missing. Add it.", "give the number of turns.")
        problem = re.sub(r"'' cannot be a (\w+)'s name.*", r"a \1 has no name. Give it one.", problem)
        found = _PLACE.fullmatch(problem)
        if not found or found[1] not in self.sides:
            return problem[:1].upper() + problem[1:]
        names, entry = [self.side_name(found[1])], self.sides[found[1]]
        for key, number in (("groups", found[2]), ("ships", found[3])):
            if number:
                entry = entry[key][int(number) - 1]
                names.append(str(entry.get("name") or f"{key[:-1]} {number}"))
        return f"{', '.join(names)}: {found[4]}"

    def save(self, as_copy: bool = False) -> Path:
        """Writes the scenario and returns its path: a new one if the file has changed since it was read."""
        path = self.path
        if as_copy or not path or not path.is_file() or read_bytes(path, MEGABYTE) != self._on_disk:
            path = new_scenario_path(str(self.table.get("name", "")).strip() or "scenario")
        elif self._typed:
            # Comments and layout do not survive, so the file is also kept as it was typed.
            write_atomically(free_name(backup_of(path)), self._on_disk)
        self._bring_map_along()
        data = _encoded(self.table)
        write_atomically(path, data)
        self.path, self._on_disk, self._typed, self._saved = path, data, False, deepcopy(self.table)
        return path

    def _bring_map_along(self) -> None:
        """Puts the player's own map in the scenario's folder, so that the folder is all that it needs."""
        if self.board:
            folder = scenarios_folder().resolve()
            path = find_map(str(self.table["map"]), folder)
            if path.parent != MAPS:
                self.table["map"] = keep_map(path, folder).relative_to(folder).as_posix()


def _encoded(table: TomlTable) -> bytes:
    return tomli_w.dumps(table, indent=2).encode(errors="replace")


def _map_name(path: Path) -> str:
    return path.stem if path.parent == MAPS else path.resolve().as_posix()


def _plain(table: TomlTable) -> TomlTable:
    plain = {plain_key(key): value for key, value in table.items()}
    if len(plain) < len(table):
        raise ValueError
    return plain


def _each_plain(tables: Iterable[TomlTable]) -> list[TomlTable]:
    return [_plain(table) for table in tables]


def _tidied(written: TomlTable) -> TomlTable:
    """Returns the table with one spelling for each key that the editor reads."""
    table = _plain(written)
    if plain_key(table["game"]) != "campaign" or len(table["sides"]) != 2:
        raise ValueError
    table["options"] = _plain(table.get("options", {}))
    table["sides"] = {id: _plain(side) for id, side in table["sides"].items()}
    for side in table["sides"].values():
        side["groups"] = _each_plain(side.get("groups", []))
        for group in side["groups"]:
            group["ships"] = _each_plain(group.get("ships", []))
    return table
