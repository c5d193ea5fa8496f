"""The exact odds of each choice. They use only a `Setup`, so they cannot show a secret."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cache, lru_cache
from math import prod
from typing import TypeVar

from attrs import astuple, evolve

from shipwreck.rules.dice import Modifier, Table
from shipwreck.rules.odds import odds
from shipwreck.rules.patrol import attack
from shipwreck.rules.patrol.attack import Blow, Detection
from shipwreck.rules.patrol.house import RangeRow
from shipwreck.rules.patrol.shipping import Vessel
from shipwreck.rules.patrol.tactics import tables
from shipwreck.rules.patrol.tactics.questions import Odds, Shot
from shipwreck.rules.patrol.tactics.setup import CHASES, Setup
from shipwreck.rules.patrol.tactics.terms import Defence, Tactic
from shipwreck.rules.patrol.torpedoes import Salvo, range_table, salvo, target_chances

T = TypeVar("T")
_SURE = Fraction(1)


def _chances(table: Table[T], modifiers: Iterable[Modifier] = ()) -> dict[T, Fraction]:
    return _table_chances(table, sum(each.value for each in modifiers))


_table_chances = cache(Table.chances)


def _chance(table: Table[bool], modifiers: Iterable[Modifier] = ()) -> Fraction:
    return _chances(table, modifiers).get(True, Fraction(0))


def _mixed(parts: Iterable[tuple[Fraction, Odds]]) -> Odds:
    """The sum of the odds, each weighted by its chance."""
    rows = [[chance * value if value else value for value in astuple(each)] for chance, each in parts]
    return Odds(*(sum(filter(None, column), Fraction(0)) for column in zip(*rows, strict=True)))


def _harm(setup: Setup, blows: dict[Blow, Fraction]) -> Odds:
    hurt, sunk = blows.get(Blow.DAMAGED, Fraction(0)), blows.get(Blow.SUNK, Fraction(0))
    return Odds(sunk=hurt + sunk) if setup.boat.damaged else Odds(damaged=hurt, sunk=sunk)


def aimed(setup: Setup, shot: Shot, row: RangeRow) -> Salvo:
    stern = setup.house.tactics.approach.stern_aim * shot.stern
    hit_on = row.hit_on + setup.ships[shot.ship].type.ease + stern
    return salvo(setup.boat, setup.house, shot.torpedoes, hit_on)


def down_the_throat(setup: Setup) -> Salvo:
    return salvo(setup.boat, setup.house, setup.boat.salvo, setup.house.tactics.evasion.throat_hit_on)


@lru_cache(maxsize=4096)
def _sinking(salvos: tuple[Salvo, ...], needed: int) -> Fraction:
    explosions = odds(lambda referee: sum(each.roll(referee)[1] for each in salvos))
    return sum((chance for count, chance in explosions.items() if count >= needed), Fraction(0))


def of_shots(setup: Setup, shots: Sequence[Shot], row: RangeRow) -> Odds:
    """With no shots, the chart's die picks the target of a full salvo."""
    if not shots:
        full = (aimed(setup, Shot(n, setup.boat.salvo), row) for n in range(len(setup.ships)))
        return _by_the_die(setup.ships, tuple(full))
    return _of_salvos(
        (ship, tuple(aimed(setup, shot, row) for shot in shots if shot.ship == n))
        for n, ship in enumerate(setup.ships)
    )


@lru_cache(maxsize=256)
def _by_the_die(ships: tuple[Vessel, ...], salvos: tuple[Salvo, ...]) -> Odds:
    picks = target_chances(ships).items()
    return _mixed((chance, _of_salvos([(ships[n], (salvos[n],))])) for n, chance in picks)


def _of_salvos(targets: Iterable[tuple[Vessel, tuple[Salvo, ...]]]) -> Odds:
    sinkings = [(ship, _sinking(salvos, ship.type.hits - ship.hits)) for ship, salvos in targets if salvos]
    tons = sum((chance * ship.type.tons for ship, chance in sinkings), Fraction(0))
    return Odds(_SURE, _SURE - prod(1 - chance for _, chance in sinkings), tons)


def of_evasion(setup: Setup, evasion: Tactic | None, escorts: int) -> Odds:
    """`escorts` is their number before any torpedo hit."""
    blows = dict(_chances(attack.COUNTERATTACK, setup.counterattack_modifiers(evasion, escorts)))
    if evasion is Tactic.DEEP:
        gives = blows.get(Blow.DRIVEN_OFF, 0) * _chance(tables.hull(setup.deep_dives))
        blows[Blow.DAMAGED] = blows.get(Blow.DAMAGED, 0) + gives
    harm = _harm(setup, blows)
    if evasion is not Tactic.FIRE_AT_ESCORT or setup.nearest_escort is None:
        return harm
    escort = setup.ships[setup.nearest_escort]
    sinks = _sinking((down_the_throat(setup),), escort.type.hits - escort.hits)
    shot = Odds(_SURE, sinks, sinks * escort.type.tons)
    return _mixed([(_SURE, shot), (1 - sinks if setup.scene.sighting.warships == 1 else _SURE, harm)])


def of_approach(setup: Setup, air: bool) -> Odds:
    """From the detection roll on. The setup has its approach, unless the chart is played alone."""
    seen = _chances(attack.DETECTION_AIR if air else attack.DETECTION, setup.detection_modifiers())
    numbers, sighting = setup.house.torpedoes, setup.scene.sighting
    fires = _SURE - seen.get(Detection.BEFORE, 0)
    rows = _chances(range_table(numbers), setup.range_modifiers()).items()
    parts = [(fires * chance, of_shots(setup, (), numbers.ranges[row])) for row, chance in rows]
    if sighting.armed:
        harm = of_evasion(setup, setup.approach and Tactic.SILENT, sighting.escorts)
        parts.append((_SURE - seen.get(Detection.UNDETECTED, 0), harm))
    return _mixed(parts)


def of_run(setup: Setup, air: bool, reported_first: bool = False, chart: bool = False) -> Odds:
    """From the start of a run, or of the chase that is the setup's `opening`."""
    reaches = _SURE
    if setup.opening in CHASES:
        reaches = _chance(tables.keeping_contact(setup.house.tactics.chase), setup.contact_modifiers())
    if setup.needs_position:
        table = attack.POSITION_LATE if reported_first else attack.POSITION
        reaches *= _chance(table, setup.position_modifiers())
    return _mixed([(reaches, of_approach(setup if chart else setup.approaching(setup.approaches[0]), air))])


def of_gun(setup: Setup, target: int) -> Odds:
    gun, tons = setup.house.tactics.gun, setup.ships[target].type.tons
    armed, sinks = _chance(tables.hidden_gun(gun)), _chance(tables.gunnery(gun, tons))
    aircraft = _chance(tables.call_for_help(gun)) * setup.scene.air_possible
    return _mixed(
        [
            (armed, _harm(setup, _chances(tables.her_gun(gun)))),
            (1 - armed, Odds(_SURE, sinks, sinks * tons)),
            ((1 - armed) * aircraft, _harm(setup, _chances(attack.AIR_STRIKE))),
        ]
    )


def of_harbour(setup: Setup, air: bool) -> Odds:
    met = _chances(tables.defences(setup.house.tactics.harbour))
    outcomes = {
        Defence.MINE: _harm(setup, {Blow.DAMAGED: _SURE}),
        Defence.NET: Odds(),
        Defence.PATROL: of_evasion(setup, Tactic.SILENT, setup.scene.sighting.escorts),
        Defence.NOTHING: of_run(evolve(setup, opening=Tactic.GO_IN), air),
    }
    return _mixed((chance, outcomes[defence]) for defence, chance in met.items())
