"""A campaign scenario being changed. It stays a TOML table, so keys that nobody edits are kept."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from copy import deepcopy
from pathlib import Path
from tempfile import TemporaryDirectory

import tomli_w

from shipwreck.files.bundles import SCENARIO, SUFFIX, is_bundle, unpacked, write_bundle
from shipwreck.files.campaign.classes import Classes, class_id
from shipwreck.files.campaign.house_rules import house_numbers, read_house
from shipwreck.files.campaign.missions import published_missions
from shipwreck.files.campaign.roster import Roster, RosterEntry, read_roster
from shipwreck.files.campaign.scenario import FORMAT
from shipwreck.files.campaign.spaces import sea_space, with_lanes
from shipwreck.files.campaign.squadrons import SquadronEntry
from shipwreck.files.home import new_export_path, new_scenario_path, scenarios_folder
from shipwreck.files.reading import MEGABYTE, read_bytes
from shipwreck.files.shipped import MAPS
from shipwreck.files.tiled import find_map, load_map
from shipwreck.files.tiled.copying import keep_map
from shipwreck.files.toml_schema import Reader, plain_key
from shipwreck.files.toml_text import TomlTable, read_toml
from shipwreck.files.writing import backup_of, free_name, write_atomically
from shipwreck.rules.board import Board, Space
from shipwreck.rules.campaign.ships import ShipClass
from shipwreck.rules.errors import BadFile, Refusal

_PLACE = re.compile(r"sides\.([^.:]+)(?:\.groups\[(\d+)\](?:\.ships\[(\d+)\])?)?\S*: (.*)")
_OWN = re.compile(r"(classes|missions)\.([^.:]+)([^:]*): (.*)")


def shipped_boards() -> list[Path]:
    """The shipped maps on which a campaign can be played, which are the grids."""
    return [path for path in sorted(MAPS.glob("*.tmx")) if '"zone"' not in path.read_text(encoding="utf-8")]


def ship_names(side: TomlTable) -> list[str]:
    return [str(ship.get("name", "")) for group in side["groups"] for ship in group["ships"]]


def forget_lost_flagship(side: TomlTable) -> None:
    if plain_key(str(side.get("flagship", ""))) not in map(plain_key, ship_names(side)):
        side.pop("flagship", None)


def open_draft(path: Path) -> "ScenarioDraft":
    """A shared scenario is first unpacked among the player's own."""
    if not is_bundle(path):
        return ScenarioDraft(path)
    with unpacked(path) as source:
        name = read_toml(source).get("name") or path.stem
        draft = ScenarioDraft(source)
        draft.table["name"] = name
        draft.save()
    return draft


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
        self._rosters: dict[str, Roster] = {}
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
        """With the sides' own lanes, as far as they are sound."""
        name = str(self.table.get("map", ""))
        if name not in self._boards:
            self._boards[name] = None
            with suppress(BadFile):
                self._boards[name] = load_map(find_map(name, scenarios_folder())).board
        board, reader = self._boards[name], Reader("lanes")
        for id, side in self.sides.items():
            with suppress(BadFile):
                lanes = Reader("lanes").read(dict[str, tuple[str, ...]], side.get("lanes", {}))
                board = board and with_lanes(reader, "", board, id.casefold(), lanes)
        return board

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

    def section(self, key: str) -> dict[str, TomlTable]:
        """The scenario's own `classes` or `missions`, by id."""
        entries: dict[str, TomlTable] = self.table[key]
        return entries

    @property
    def roster(self) -> Roster:
        """Mistakes in the navies and classes are left to `check`."""
        return self._roster_with(self.section("classes"))

    def _roster_with(self, classes: Mapping[str, TomlTable]) -> Roster:
        table = {key: self.table[key] for key in ("period", "navies") if key in self.table}
        navies = {id: str(side["navy"]) if "navy" in side else None for id, side in self.sides.items()}
        if (key := repr((table, classes, navies))) not in self._rosters:
            reader = Reader("classes")
            try:
                roster = read_roster(
                    reader, reader.read_leniently(RosterEntry, table | {"classes": classes}), navies
                )
            except BadFile:
                roster = read_roster(Reader("classes"), RosterEntry(), navies)
            self._rosters = {key: roster}
        return self._rosters[key]

    def classes(self, side: str | None = None) -> Classes:
        """Those that a side can name: by default, the first."""
        return self.roster.classes[side or next(iter(self.sides))]

    def classes_of_period(self, side: str) -> Classes:
        """Those among which a ship list's classes are looked for, the likeliest first."""
        roster, classes = self.roster, self.classes(side)
        navies = [roster.sides[side], *(n for n in roster.navies.values() if n.period == roster.period.id)]
        ids = (
            *self.own_classes,
            *(id for navy in navies if navy for id in navy.classes),
            *roster.period.plain,
        )
        return {id: classes[id] for id in ids}

    @property
    def own_classes(self) -> list[str]:
        return [found for id in self.section("classes") if (found := class_id(id, self.classes()))]

    def class_before(self, id: str) -> ShipClass:
        """The class without the numbers that this scenario gives it."""
        return next(iter(self._roster_before(id).classes.values()))[id]

    def _roster_before(self, id: str) -> Roster:
        tables = dict(self.section("classes"))
        if written := class_id(id, tables):
            tables[written] = {
                key: value for key, value in tables[written].items() if key in ("like", "kind")
            }
        return self._roster_with(tables)

    def air_group(self, id: str, side: str | None = None) -> tuple[SquadronEntry, ...]:
        """The squadrons of a class. Without a side, it is those that it had before this scenario's."""
        roster = self.roster if side else self._roster_before(id)
        return roster.air_groups[side or next(iter(self.sides))].get(id, ())

    @property
    def spotting(self) -> bool:
        """Whether its period is one of guns, and not of missiles."""
        return read_house(Reader("house"), {}, self.roster.period).battle.spotting

    def missions_of(self, side: str) -> tuple[list[str], int]:
        """The ids of the missions that are fixed for the side, and the number that it draws."""
        written, known = self.sides[side].get("missions"), [*published_missions(), *self.section("missions")]
        if isinstance(written, list):
            fixed, draw = (
                [class_id(str(id), known) or str(id) for id in written],
                self.sides[side].get("draw", 0),
            )
        else:
            fixed, draw = (
                [],
                self.sides[side].get("draw", house_numbers().missions) if written is None else written,
            )
        return fixed, int(draw) if str(draw).isdecimal() else 0

    def set_missions(self, side: str, fixed: list[str], draw: int) -> None:
        self.sides[side].pop("draw", None)
        self.sides[side] |= {"missions": fixed or draw} | ({"draw": draw} if fixed and draw else {})

    def holders(self, mission: str) -> list[str]:
        return [side for side in self.sides if mission in self.missions_of(side)[0]]

    def give_mission(self, mission: str, holder: str | None) -> None:
        """Fixes it for that side alone, or for neither."""
        for side in self.sides:
            fixed, draw = self.missions_of(side)
            if (mission in fixed) != (side == holder):
                self.set_missions(
                    side, [id for id in fixed if id != mission] + [mission] * (side == holder), draw
                )

    def remove_mission(self, mission: str) -> None:
        self.give_mission(mission, None)
        del self.section("missions")[mission]
        for side in self.sides.values():
            if isinstance(side.get("deck"), list):
                side["deck"] = [id for id in side["deck"] if not class_id(str(id), [mission])]

    def rename_in_missions(self, old: str, new: str) -> None:
        """Call it before the ship is renamed. It leaves alone a name that two ships have."""
        if sum(ship_names(side).count(old) for side in self.sides.values()) == 1:
            for mission in self.section("missions").values():
                if isinstance(mission.get("ships"), list):
                    mission["ships"] = [new if ship == old else ship for ship in mission["ships"]]

    def use_map(self, path: Path) -> None:
        """Changes the map, and drops any painted lanes. A side takes the id of a spare side of the map's."""
        board = load_map(path).board
        ids = list(dict.fromkeys(lane.side for lane in board.lanes))
        spare = (id for id in ids if id not in map(str.casefold, self.sides))
        self.table["sides"] = {
            id if id.casefold() in ids else next(spare, id): side for id, side in self.sides.items()
        }
        for side in self.sides.values():
            side.pop("lanes", None)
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
        problem = re.sub(r"the map has no lane whose .*", "it has no lane. Paint one on its page.", problem)
        if (own := _OWN.fullmatch(problem)) and (entry := self.section(own[1]).get(own[2])):
            return f"{entry.get('name', own[2])}{own[3].replace('.', ', ')}: {own[4]}"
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
        self.table["map"] = self._map_within(scenarios_folder().resolve())
        data = _encoded(self.table)
        write_atomically(path, data)
        self.path, self._on_disk, self._typed, self._saved = path, data, False, deepcopy(self.table)
        return path

    def share(self) -> Path:
        """Writes the scenario as one file with its map and images, among the exports. Returns its path."""
        path = new_export_path(str(self.table.get("name", "")).strip() or "scenario", SUFFIX)
        with TemporaryDirectory() as name:
            folder = Path(name).resolve()
            (folder / SCENARIO).write_bytes(_encoded(self.table | {"map": self._map_within(folder)}))
            write_bundle(path, folder)
        return path

    def _map_within(self, folder: Path) -> str:
        """The map's name from the folder. The player's own is copied there, so that it has all it needs."""
        written = self.table.get("map", "")
        path = find_map(str(written), scenarios_folder().resolve()) if self.board else None
        return (
            keep_map(path, folder).relative_to(folder).as_posix() if path and path.parent != MAPS else written
        )


def _encoded(table: TomlTable) -> bytes:
    filled = {key: value for key, value in table.items() if value != {} or key == "options"}
    return tomli_w.dumps(filled, indent=2).encode(errors="replace")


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
    for key in ("classes", "missions"):
        table[key] = {id: _plain(entry) for id, entry in table.get(key, {}).items()}
    table["sides"] = {id: _plain(side) for id, side in table["sides"].items()}
    for side in table["sides"].values():
        side["airfields"] = _each_plain(side.get("airfields", []))
        side["groups"] = _each_plain(side.get("groups", []))
        for group in side["groups"]:
            group["ships"] = _each_plain(group.get("ships", []))
    return table
