"""Ship classes, and ships, as navies and scenarios write them."""

import re
from collections.abc import Collection, Mapping
from functools import cache

from attrs import evolve, field, frozen

from shipwreck.files.campaign.ratings import Ratings, rated
from shipwreck.files.campaign.squadrons import SquadronEntry
from shipwreck.files.shipped import ASSETS
from shipwreck.files.toml_schema import Reader, plain_key
from shipwreck.rules.campaign.ships import Damage, Kind, Ship, ShipClass
from shipwreck.rules.errors import suggest

MOST_CLASSES = 500
_SHIP_SHAPED = 'viewBox="0 0 200 80"'
_PATH = re.compile(r"M[\d\s,.+\-MLHVCSQTAZmlhvcsqtaz]{5,2000}")

Classes = Mapping[str, ShipClass]
AirGroups = Mapping[str, tuple[SquadronEntry, ...]]
"""By class. They are kept out of `ShipClass`, which both sides see on a battle sheet."""


@frozen(kw_only=True)
class ClassEntry(Ratings):
    name: str | None = None
    like: str | None = None
    kind: Kind | None = None
    picture: str | None = None
    squadrons: tuple[SquadronEntry, ...] | None = None


@frozen(kw_only=True)
class ShipEntry(Ratings):
    name: str
    ship_class: str | None = field(default=None, metadata={"key": "class"})
    kind: Kind | None = None
    damage: Damage = Damage.NONE
    squadrons: tuple[SquadronEntry, ...] | None = None


@cache
def shipped_pictures() -> dict[str, str]:
    """The silhouettes of ships in `assets/art`, each under its own name."""
    paths = sorted((ASSETS / "art").glob("*.svg"))
    names = (path.stem for path in paths if _SHIP_SHAPED in path.read_text(encoding="utf-8"))
    return {name: name for name in names if name not in ("aircraft", "airfield", "helicopter")}


def read_silhouettes(reader: Reader, place: str, paths: Mapping[str, str]) -> dict[str, str]:
    """The shipped pictures and these, each of which stands for its SVG path."""
    for name, path in paths.items():
        if not _PATH.fullmatch(path):
            problem = 'should be an SVG path of at most 2,000 characters, as in "M8 58H195L180 74H12Z".'
            reader.complain(f"{place}.{name}", problem)
    return shipped_pictures() | {name: " ".join(path.split()) for name, path in paths.items()}


def class_id(written: str, classes: Collection[str]) -> str | None:
    """The id that is meant, in whatever letter case and with either dash."""
    if written in classes:
        return written
    return next((id for id in classes if plain_key(id) == plain_key(written)), None)


def plain_id(kind: Kind, classes: Collection[str]) -> str:
    """The class of a ship for which only a kind is given."""
    return f"any-{kind}" if f"any-{kind}" in classes else kind.value


def read_classes(
    reader: Reader,
    place: str,
    entries: Mapping[str, ClassEntry],
    listed: Classes,
    *,
    in_use: Collection[str] = (),
    pictures: Mapping[str, str] | None = None,
    unrated: bool = False,
) -> dict[str, ShipClass]:
    """The classes that the entries make or change. One may be `like` a listed class, or one above it.

    A class that is `in_use` keeps its kind; any other starts afresh if its entry has `like` or `kind`. A new
    one of a `kind` starts from the plain ship's stand-ins or, if `unrated`, from nothing.
    """
    if len(entries) > MOST_CLASSES:
        reader.complain(place, f"the limit is {MOST_CLASSES} classes, not {len(entries)}.")
        reader.stop_if_wrong()
    classes, made, pictures = dict(listed), dict[str, ShipClass](), pictures or shipped_pictures()
    for written, entry in entries.items():
        id, here = class_id(written, classes) or written, f"{place}.{written}"
        if id in made or not plain_key(id):
            reader.complain(here, "each class needs an id of its own.")
        before = classes.get(id) if id in in_use or not (entry.like or entry.kind) else None
        usual = _model(reader, here, id, entry, classes, before, unrated)
        usual = evolve(
            usual, name=entry.name or (before.name if before else id), kind=entry.kind or usual.kind
        )
        if entry.name == "" or not usual.name.isprintable():
            reader.complain(f"{here}.name", "should be one line of ordinary text.")
        if entry.picture and entry.picture in pictures:
            usual = evolve(usual, picture=pictures[entry.picture])
        elif entry.picture is not None:
            hint = suggest(entry.picture, pictures)
            reader.complain(f"{here}.picture", f"there is no picture '{entry.picture}'. {hint}")
        # Missions bring ships of these classes, and score by their kind.
        if before and usual.kind is not before.kind:
            reader.complain(here, f"a listed class keeps its kind, '{before.kind}'. Give this one a new id.")
        classes[id] = made[id] = rated(reader, here, usual, entry)
    return made


def read_air_groups(
    entries: Mapping[str, ClassEntry], made: Collection[str], listed: AirGroups
) -> dict[str, tuple[SquadronEntry, ...]]:
    """The listed air groups, with those of the classes that `read_classes` has `made` from the entries."""
    groups = dict(listed)
    for written, entry in entries.items():
        id = class_id(written, made) or written
        model = (
            class_id(entry.like, groups)
            if entry.like
            else None
            if entry.kind not in (None, Kind.CARRIER)
            else id
        )
        groups[id] = groups.get(model or "", ()) if entry.squadrons is None else entry.squadrons
    return groups


def _model(
    reader: Reader,
    place: str,
    id: str,
    entry: ClassEntry,
    classes: Classes,
    before: ShipClass | None,
    unrated: bool,
) -> ShipClass:
    """What the entry's ratings are added to."""
    if entry.like is not None:
        if like := class_id(entry.like, classes):
            return classes[like]
        reader.complain(f"{place}.like", f"there is no class '{entry.like}'. {suggest(entry.like, classes)}")
    elif before:
        return before
    elif entry.kind:
        plain = classes.get(plain_id(entry.kind, classes))
        return plain if plain and not unrated else ShipClass(id, entry.kind, plain.picture if plain else "")
    elif reader.could_read(f"{place}.like", f"{place}.kind"):
        hint = suggest(id, classes)
        reader.complain(place, f"a new class needs 'like' or 'kind'. Or is it a listed one? {hint}")
    return classes[Kind.COMBATANT]


def build_ship(entry: ShipEntry, reader: Reader, place: str, classes: Classes) -> Ship:
    """A ship of a listed class, or the plain one of her kind. Problems go to the reader."""
    id = class_id(entry.ship_class, classes) if entry.ship_class else None
    usual = classes[id or plain_id(entry.kind or Kind.COMBATANT, classes)]
    if entry.ship_class and not id:
        hint = suggest(entry.ship_class, classes)
        reader.complain(f"{place}.class", f"there is no class '{entry.ship_class}'. {hint}")
    elif not (id or entry.kind) and reader.could_read(f"{place}.class", f"{place}.kind"):
        reader.complain(place, f"{entry.name} needs a 'class' or a 'kind' ({', '.join(Kind)}).")
    elif entry.kind not in (None, usual.kind):
        reader.complain(f"{place}.kind", f"a {usual.name} is not '{entry.kind}'. Leave out 'kind'.")
    if entry.ammunition is not None and (usual.stand_ins or usual.kind is Kind.SUPPLY):
        usual = _unloaded(usual)
    return Ship(entry.name, rated(reader, place, usual, entry), damage=entry.damage)


def _unloaded(ship_class: ShipClass) -> ShipClass:
    """Without its stand-in ammunition, or its store, for a ship that lists her own."""
    load = ship_class.ammunition
    for name in load.kinds:
        if name in ship_class.stand_ins or ship_class.kind is Kind.SUPPLY:
            load = load.with_rounds(name, 0)
    return evolve(ship_class, ammunition=load)
