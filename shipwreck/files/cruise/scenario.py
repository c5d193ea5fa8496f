"""A cruise's scenario file: its squadron and its paragraphs."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal

from attrs import Factory, frozen

from shipwreck.files.cruise.house_rules import house_numbers as house_numbers
from shipwreck.files.cruise.house_rules import read_house
from shipwreck.files.scenarios import LoadedScenario, ScenarioFormat, zone_map_of
from shipwreck.files.toml_schema import Reader, between
from shipwreck.rules.cruise.book import (
    OUTCOMES,
    Bonus,
    Do,
    Effect,
    Ending,
    Exit,
    Harbour,
    Outcome,
    Paragraph,
    Roll,
    Row,
)
from shipwreck.rules.cruise.book_check import check_book
from shipwreck.rules.cruise.house import House
from shipwreck.rules.cruise.scenario import History, Options, Scenario
from shipwreck.rules.cruise.squadron import QUALITIES, Ship
from shipwreck.rules.dice import Mark
from shipwreck.rules.errors import suggest
from shipwreck.rules.parsing import find_named, fold_name
from shipwreck.rules.zones import ZoneChart


@frozen
class _RowEntry:
    upto: int
    label: str
    do: tuple[str, ...] = ()
    to: int | None = None


@frozen
class _RollEntry:
    title: str
    rows: tuple[_RowEntry, ...]
    plus: Bonus | None = None
    mark: Mark = Mark.PUBLISHED


@frozen
class _ExitEntry:
    label: str
    to: int | None = None
    back: bool = False
    port: str | None = None
    do: tuple[str, ...] = ()
    roll: _RollEntry | None = None
    ending: Ending | None = None
    once: bool = False


@frozen
class _ParagraphEntry:
    title: str
    text: str
    number: int = between(1, 9999)
    zone: str | None = None
    seatime: int = between(0, 30, default=0)
    encounter_on: int = between(0, 6, default=0)
    encounter_to: int | None = None
    do: tuple[str, ...] = ()
    roll: _RollEntry | None = None
    to: int | None = None
    exits: tuple[_ExitEntry, ...] = ()
    ending: Ending | None = None
    aside: bool = False
    borrows_exits: bool = False
    harbour: Harbour | None = None
    outcomes: dict[str, int] | None = None


@frozen
class _ShipEntry:
    name: str
    rate: str
    quality: str = "good"
    late_on: int = between(2, 7, default=7)
    at_sea: bool = False


@frozen
class _ScenarioFile:
    game: Literal["cruise"]
    map: str
    first: int
    prizes: int
    ships: tuple[_ShipEntry, ...]
    paragraphs: tuple[_ParagraphEntry, ...]
    name: str = ""
    about: str = ""
    history: History = History()
    options: Options = Options()
    house: dict[str, Any] = Factory(dict)


@frozen
class _Builder:
    reader: Reader
    chart: ZoneChart
    house: House

    def named(self, text: str, known: Mapping[str, Any], what: str, place: str) -> Any:
        if (found := find_named(text, known)) is None:
            self.reader.complain(place, f"there is no {what} '{text}'. {suggest(text, known)}")
        return found

    def zone(self, text: str | None, place: str) -> Any:
        return text and self.named(text, {name: name for name in self.chart.sea}, "zone", place)

    def ship(self, entry: _ShipEntry, place: str) -> Ship:
        rate = self.named(entry.rate, {rate.id: rate for rate in self.house.rates}, "rate", place)
        quality = self.named(
            entry.quality, {name: step for step, name in enumerate(QUALITIES)}, "quality", place
        )
        return Ship(entry.name, rate, quality, entry.late_on, entry.at_sea)

    def effects(self, texts: tuple[str, ...], place: str, in_paragraph: bool = False) -> tuple[Effect, ...]:
        effects = []
        for text in texts:
            word, _, number = text.rpartition(" ") if text[-1:].isdecimal() else (text, "", "1")
            known = {do.value: do for do in Do if in_paragraph or do not in OUTCOMES}
            do, most = (
                self.named(word or text, known, "effect", place),
                6 if fold_name(word) == Do.ENCOUNTER else 30,
            )
            if not (number.isdecimal() and len(number) < 9 and 1 <= int(number) <= most):
                self.reader.complain(place, f"the number in '{text}' should be from 1 to {most}.")
            elif do:
                effects.append(Effect(do, int(number)))
        return tuple(effects)

    def roll(self, entry: _RollEntry | None, place: str) -> Roll | None:
        if entry is None:
            return None
        limits = [row.upto for row in entry.rows]
        if not limits or limits != sorted(set(limits)) or limits[0] < 1 or limits[-1] < 6:
            self.reader.complain(place, f"the rows of '{entry.title}' must rise, by 'upto', to 6 or more.")
        rows = tuple(Row(row.upto, row.label, self.effects(row.do, place), row.to) for row in entry.rows)
        return Roll(entry.title, rows, entry.plus, entry.mark)

    def exit(self, entry: _ExitEntry, place: str) -> Exit:
        port = entry.port and self.named(
            entry.port, {each.name: each.name for each in self.chart.ports}, "port", place
        )
        effects, roll = self.effects(entry.do, place), self.roll(entry.roll, place)
        return Exit(entry.label, entry.to, entry.back, port, effects, roll, entry.ending, entry.once)

    def paragraph(self, entry: _ParagraphEntry) -> Paragraph:
        place, outcomes = f"paragraph {entry.number}", {outcome.value: outcome for outcome in Outcome}
        return Paragraph(
            entry.number,
            entry.title,
            entry.text,
            self.zone(entry.zone, place),
            entry.seatime,
            entry.encounter_on,
            entry.encounter_to,
            self.effects(entry.do, place, in_paragraph=True),
            self.roll(entry.roll, place),
            entry.to,
            tuple(self.exit(exit, place) for exit in entry.exits),
            entry.ending,
            entry.aside,
            entry.borrows_exits,
            entry.harbour,
            tuple(
                (self.named(name, outcomes, "outcome", place), to)
                for name, to in (entry.outcomes or {}).items()
            ),
        )


def _read(path: Path, table: dict[str, Any]) -> LoadedScenario:
    reader = Reader(path)
    file = reader.read_leniently(_ScenarioFile, table)
    house = read_house(reader, file.house)
    loaded = reader.needs(reader.attempt("map", lambda: zone_map_of(path, file.map)))
    build = _Builder(reader, loaded.chart, house)
    ships = tuple(build.ship(entry, f"ships[{n}]") for n, entry in enumerate(file.ships, 1))
    if not ships or len({fold_name(ship.name) for ship in ships}) < len(ships):
        reader.complain("ships", "the squadron needs at least one ship, and a different name for each.")
    elif all(ship.late_on <= 6 for ship in ships):
        reader.complain("ships", "one ship must always be ready. Leave out her 'late_on'.")
    paragraphs = tuple(map(build.paragraph, file.paragraphs))
    if reader.could_read("paragraphs", "first", "prizes"):
        for number, problem in check_book(paragraphs, file.first, file.prizes):
            reader.complain(f"paragraph {number}", problem)
    history = History(
        file.history.text, tuple(build.zone(zone, "history.track") for zone in file.history.track if zone)
    )
    reader.stop_if_wrong()
    name = file.name or path.stem
    scenario = Scenario(
        name,
        file.about,
        loaded.chart,
        ships,
        paragraphs,
        file.first,
        file.prizes,
        house,
        history,
        file.options,
    )
    return LoadedScenario(scenario, loaded.warnings)


FORMAT = ScenarioFormat(_read)
