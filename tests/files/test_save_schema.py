"""What a save holds, under which names, and what happens when the file or the code differs from that."""

import ast
import json
from importlib import import_module
from pathlib import Path

import pytest
from attrs import evolve, frozen

from shipwreck import __version__
from shipwreck.cli import main
from shipwreck.cli.app import program
from shipwreck.files.saves.corruption import ProgramFault, with_checksum
from shipwreck.files.saves.format import Encoder, MatchRecord, decode
from shipwreck.files.saves.json_paths import add, each
from shipwreck.files.saves.migrations import VERSION
from shipwreck.files.saves.schema import SHARED, Schema, WrongKey, schema_of
from shipwreck.reports import games
from shipwreck.rules.catalogue import GAMES, import_from_game, start
from shipwreck.rules.errors import BadFile
from shipwreck.rules.events import Event
from tests.support.campaign import new_game, play_turn
from tests.support.format_1 import bytes_of, copy_of
from tests.support.window import Window
from tools import save_shapes
from tools.trials.games import play_to_the_end, shipped

PATH = Path("game.json")
SHIPPED = {"campaign": "first-contact", "patrol": "sugar-boat", "voyage": "antioch", "cruise": "rodgers"}


@pytest.fixture(scope="module")
def data():
    game = play_turn(new_game())
    game.answer("blue", "E5")
    return Encoder(game).encode()


@pytest.fixture
def path(home, data):
    (home / "saves").mkdir(parents=True)
    (path := home / "saves" / "game.json").write_bytes(data)
    return path


def edited(data, change):
    change(save := json.loads(data))
    return json.dumps(save).encode()


def as_if_ours(data):
    """With a checksum that fits, as a program with other classes would have written it."""
    return with_checksum(data.rpartition(b'"checksum":')[0])


@pytest.mark.parametrize("folder", ["saves", *GAMES])
def test_the_stored_shape_is_the_one_described(folder):
    described = save_shapes.path_of(folder).read_text(encoding="utf-8")
    assert save_shapes.shapes()[folder] == described, "See 'Changing what is stored' in docs/saves.md."


def test_this_release_has_its_shapes_on_record_and_they_have_not_changed():
    line = f'"{__version__}": ({VERSION}, {json.dumps(save_shapes.digests())}),'
    assert __version__ in save_shapes.RELEASES, f"Add to RELEASES in tools/save_shapes.py: {line}"
    assert list(save_shapes.broken_promises()) == []


def test_the_shape_of_a_released_format_is_not_rewritten(tmp_path, monkeypatch, capsys):
    released = save_shapes.digests()
    monkeypatch.setattr(save_shapes, "path_of", lambda folder: tmp_path / folder)
    monkeypatch.setitem(save_shapes.RELEASES, "9.0", (VERSION, released | {"patrol": "as it was"}))
    assert (save_shapes.main(), list(tmp_path.iterdir())) == (1, [])
    assert f"'patrol' has changed, but format {VERSION} was released in 9.0" in capsys.readouterr().err
    monkeypatch.setitem(save_shapes.RELEASES, "9.0", (VERSION, released))
    assert (save_shapes.main(), (tmp_path / "patrol").read_text()) == (0, save_shapes.shapes()["patrol"])


def subclasses(kind):
    return {each for child in kind.__subclasses__() for each in (child, *subclasses(child))}


def test_every_event_has_one_stored_name():
    stored = [
        kind
        for game in GAMES
        for kind in import_from_game("files", game, "save_schema", "SCHEMA").events.values()
    ]
    stored += SHARED.events.values()
    # attrs leaves behind the class that it was given, which is not the one in the module.
    events = {
        getattr(import_module(kind.__module__), kind.__name__, None)
        for kind in subclasses(Event)
        if kind.__module__.startswith("shipwreck.")
    }
    assert (set(stored), len(stored)) == (events, len(events))
    assert all(schema_of(game).events.items() >= SHARED.events.items() for game in GAMES)


@frozen
class Before:
    awards: tuple[int, ...] = ()


@frozen
class After:
    points: tuple[int, ...] = ()


def test_a_renamed_class_and_field_keep_their_stored_shape_and_values():
    before, after = Schema({}), Schema({}, renamed={After: {"points": "awards"}})
    stored = before.converter.unstructure(Before((3, 4)))
    assert after.converter.structure(stored, After) == After((3, 4))
    assert after.converter.unstructure(After((3, 4))) == stored
    assert save_shapes.describe(after, {"state": After}) == save_shapes.describe(before, {"state": Before})


def test_a_field_that_is_renamed_without_keeping_its_stored_name_is_never_read_as_its_default():
    schema = Schema({})
    with pytest.raises(WrongKey, match="'awards' is unknown"):
        schema.converter.structure(schema.converter.unstructure(Before((3, 4))), After)
    assert save_shapes.describe(schema, {"state": After}) != save_shapes.describe(schema, {"state": Before})


PLACES = [
    ("match", "answered"),
    ("state", "awards"),
    ("state.fleets[].groups[].ships[]", "damage"),
    ("state.setting.house.speeds", "light"),
    ("step", "dice"),
    ("step.rolls.*", "typed"),
    ("tables[].bands[]", "label"),
    ("events.rolled", "subject"),
    ("events.plotted.counters[]", "route"),
]


@pytest.mark.parametrize(("place", "key"), PLACES)
def test_an_unknown_or_missing_key_is_refused_by_name(data, place, key):
    with pytest.raises(BadFile, match="damaged: the key 'extra' is unknown"):
        decode(PATH, edited(data, lambda save: add(save, place, extra="secret")))
    with pytest.raises(BadFile, match=f"damaged: the key '{key}' is missing"):
        decode(PATH, edited(data, lambda save: each(save, place)[0].pop(key)))


@pytest.mark.parametrize(
    "change",
    [
        lambda save: save.update(extra=1),
        lambda save: save.pop("real_dice"),
        lambda save: save.update(real_dice=None),
        lambda save: save.update(version=0),
        lambda save: save["state"].update(turn=2.5),
        lambda save: save["events"][0].__setitem__(2, "no-such-event"),
        lambda save: each(save, "events.rolled")[0].update(table=-1),
    ],
)
def test_a_save_that_is_not_of_the_stored_shape_is_refused(data, change):
    with pytest.raises(BadFile, match="this file is damaged"):
        decode(PATH, edited(data, change))


def test_what_is_stored_beside_the_game_comes_back(data):
    record = MatchRecord({"blue": "hash"}, {"blue": 3, "red": 2})
    assert decode(PATH, Encoder(decode(PATH, data)[0]).encode(record))[1] == record


def test_the_bytes_do_not_depend_on_how_often_the_game_was_saved():
    game = play_turn(new_game())
    often = Encoder(game)
    for answer in [("red", "E5 E6"), ("blue", "E5"), ("blue", "hold"), ("red", "hold")]:
        game.answer(*answer)
        assert often.encode() == Encoder(game).encode()


def test_a_path_reaches_the_bookmark_too_and_each_object_gets_a_value_of_its_own():
    save = {"state": {"ships": [{}, None]}, "bookmark": {"state": {"ships": [{"stores": [1]}, {}]}}}
    add(save, "state.ships[]", stores=[])
    each(save, "state.ships[].stores")[0].append(2)
    assert each(save, "state.ships[].stores") == [[2], [1], []]


def test_a_migration_imports_nothing_that_will_change():
    paths = list(save_shapes.FILES.glob("*/*migrations.py"))
    nodes = [node for path in paths for node in ast.walk(ast.parse(path.read_bytes()))]
    imported = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    imported |= {name.name for node in nodes if isinstance(node, ast.Import) for name in node.names}
    assert len(paths) > 1
    assert imported <= {"collections.abc", "copy", "re", "typing", "shipwreck.files.saves.json_paths"}


@pytest.mark.parametrize("game", SHIPPED)
def test_a_game_goes_on_without_the_shipped_house_numbers(game):
    """The rules can read no file, so it is enough that the save holds them all and loading reads none."""
    begun = start(shipped(SHIPPED[game]), 1)
    data = Encoder(begun).encode()
    house = import_from_game("files", game, "scenario", "house_numbers")
    stored = json.dumps(schema_of(game).converter.unstructure(house()), separators=(",", ":"))
    assert stored.encode() in data
    house.cache_clear()
    loaded, _ = decode(PATH, data)
    play_to_the_end(loaded, 1)
    assert house.cache_info().misses == 0


def test_a_save_that_is_as_it_was_written_is_never_called_damaged(path, data, home, capsys, monkeypatch):
    path.write_bytes(as_if_ours(data.replace(b'"awards":', b'"points":')))
    with pytest.raises(ProgramFault):
        decode(path, path.read_bytes())
    monkeypatch.setattr("sys.argv", ["shipwreck", "check", str(path)])
    assert program() == 1
    said = capsys.readouterr().err
    assert ("Shipwreck has a fault" in said, "damaged" in said) == (True, False)
    assert "WrongKey" in next((home / "reports").iterdir()).read_text(encoding="utf-8")


def test_a_fault_in_opening_one_save_leaves_the_others_listed(path, data):
    path.write_bytes(as_if_ours(data.replace(b'"awards":', b'"points":')))
    copy_of("voyage-plan", path.parent)
    text = Window().click("Saved games").text
    assert ("Cannot be opened" in text, "Planning" in text) == (True, True)


@pytest.fixture
def faulty_report(monkeypatch):
    faulty = evolve(games.reporter("campaign"), text=lambda view, entries: {}["secret"])
    monkeypatch.setattr(import_module("shipwreck.reports.campaign.show"), "REPORTER", faulty)


@pytest.mark.usefixtures("faulty_report")
@pytest.mark.parametrize("line_end", [b"\n", b"\r\n"])
def test_a_fault_while_using_a_sound_save_is_an_unexpected_error(path, data, line_end):
    path.write_bytes(data.replace(b"\n", line_end))
    with pytest.raises(KeyError):
        main(["show", str(path)])


@pytest.mark.usefixtures("faulty_report")
def test_an_edited_save_is_blamed_even_after_it_has_been_written_again(path, data, capsys):
    path.write_bytes(data.replace(b"Kestrel", b"Falcon"))
    assert main(["answer", str(path), "--as", "red", "none", "--json"]) == 0
    assert as_if_ours(path.read_bytes()) == path.read_bytes()
    assert main(["show", str(path)]) == 2
    said = capsys.readouterr().err
    assert ("changed outside Shipwreck" in said, "secret" in said) == (True, False)


def test_a_save_with_no_checksum_is_not_said_to_be_one_or_the_other():
    with pytest.raises(BadFile, match="either this file is damaged or Shipwreck has a fault"):
        decode(PATH, bytes_of("campaign").replace(b'"awards":', b'"points":'))
