"""Why a meeting ended as it did: its sentence, and its cells of the contact table."""

from functools import cache

from attrs import frozen

from shipwreck.play.campaign.timeline import Beat
from shipwreck.reports.campaign.air import raid_text
from shipwreck.reports.words import listed
from shipwreck.rules.board import Heading
from shipwreck.rules.campaign import events as e
from shipwreck.rules.campaign.forces import Group, Order
from shipwreck.rules.campaign.movement.contact import can_initiate
from shipwreck.rules.campaign.movement.profiles import SUBMERGED, SURFACE, Profile
from shipwreck.rules.campaign.phases import STEPS
from shipwreck.rules.campaign.setting import Options, Setting
from shipwreck.rules.campaign.ships import Kind, Ship, ShipClass
from shipwreck.rules.events import Seat

SHIPS = Profile.SONAR_1
"""Stands for every surface group among the columns, since its sonar does not hide it."""
COLUMNS = (SHIPS, *SUBMERGED)
YES, NO, ON_ENTRY = "yes", "no", "enters"


@frozen
class Lit:
    """A cell of the contact table: this side's group of the `row` looked for one of the `column`."""

    side: Seat
    row: Profile
    column: Profile


@frozen
class Verdict:
    title: str
    text: str
    lit: tuple[Lit, ...] = ()


def _specimen(profile: Profile) -> Group:
    surface = profile.is_surface
    kind, sonar = (Kind.COMBATANT, SURFACE.index(profile)) if surface else (Kind.SUBMARINE, 0)
    ship = Ship("", ShipClass("", kind, "", sonar=sonar))
    return Group("", "", "", (ship,), Heading.NORTH, plotted=0 if surface else SUBMERGED.index(profile))


@cache
def table_cell(options: Options, row: Profile, column: Profile) -> str:
    """Whether a group of the row finds one of the column: `YES`, `NO`, or only `ON_ENTRY`."""
    hunter, enemy = _specimen(row), _specimen(column)
    if can_initiate(hunter, enemy, options, enemy_entered=False):
        return YES
    enters = column is not Profile.STATIONARY and can_initiate(hunter, enemy, options, enemy_entered=True)
    return ON_ENTRY if enters else NO


def verdict(setting: Setting, beat: Beat) -> Verdict | None:
    """None unless the beat is a meeting."""
    match event := beat.event:
        case e.Met():
            return _of_record(beat, event)
        case e.Sighted():
            return _of_sighting(setting.options, beat.tracks[beat.groups[0]].counter, event)
        case e.StrikeBegan(at, _, raid):
            return Verdict(f"Air strike at {at}", raid_text(setting, raid))
        case e.BattleBegan():
            return _of_battle(beat, event)
    return None


def meeting_title(met: e.Met) -> str:
    return f"{'Battle' if met.is_battle else 'No battle'} at {met.at}"


def _named(name: str, profile: Profile | None) -> str:
    return f"{name} ({profile})" if profile else name


def _quarry(profile: Profile) -> str:
    return "surface ships" if profile.is_surface else f"a {profile} submarine"


def _finding(party: e.Party, enemy: e.Party) -> str:
    who = _named(party.group, party.profile)
    if party.able and party.wants:
        return f"{who} finds {enemy.group}, and its order is {party.order}."
    if party.able:
        return f"{who} finds {enemy.group}, but its order is {party.order}."
    if party.profile is Profile.STATIONARY:
        return f"{who} finds only a group that enters its space, and {enemy.group} did not."
    return f"{who} cannot find {_quarry(enemy.profile)}."


def _of_record(beat: Beat, met: e.Met) -> Verdict:
    one, other = met.one, met.other
    pairs = (one, other), (other, one)
    provoked = any(party.able and party.wants for party, _ in pairs)
    if met.is_battle:
        end = "One is enough for a battle." if provoked else "Both are drawn into another group's battle."
        end = "" if all(party.able and party.wants for party, _ in pairs) else end
    elif unaware := [party.group for party, _ in pairs if not party.able]:
        end = "Neither knows of the other." if len(unaware) == 2 else f"{unaware[0]} learns nothing."
    else:
        end = "Each side gets a sighting." if not provoked else "They do not fight here."
    opening = "They swap spaces, and pass." if met.passing else "They were swapping spaces." * _swap(beat)
    said = (opening, *(_finding(*pair) for pair in pairs), end)
    lit = tuple(Lit(a.side, a.profile, SHIPS if b.profile.is_surface else b.profile) for a, b in pairs)
    return Verdict(meeting_title(met), " ".join(filter(None, said)), lit)


def _swap(beat: Beat) -> bool:
    """Whether one was, in this impulse, about to step into the space from which the other has come."""
    tracks = [beat.tracks[key] for key in beat.groups if key in beat.tracks]
    return beat.phase not in STEPS and any(
        (step.phase, step.to, step.taken) == (beat.phase, mover.path[len(mover.taken) - 1], False)
        for mover, waiter in zip(tracks, reversed(tracks), strict=True)
        for step in waiter.steps
        if mover.taken
    )


def _of_sighting(options: Options, own: e.Counter, seen: e.Sighted) -> Verdict:
    """A side is not told a submarine's mode, so every mode that it could have found is lit."""
    what = "a surface group" if seen.surface else "a submarine"
    hunts = own.order in (Order.ENGAGE, Order.ENGAGE_SURFACE if seen.surface else Order.ENGAGE_SUBS)
    why = "They pass" if hunts else f"Its order is {own.order}, and the enemy does not attack"
    text = f"{_named(own.name, own.profile)} finds {what}, heading {seen.heading}. {why}."
    columns = (SHIPS,) if seen.surface else SUBMERGED
    row = own.profile
    lit = (Lit(own.side, row, c) for c in columns if row and table_cell(options, row, c) != NO)
    return Verdict(f"No battle at {seen.at}", text, tuple(lit))


def _of_battle(beat: Beat, battle: e.BattleBegan) -> Verdict:
    own = [beat.tracks[key].counter for key in beat.groups]
    afloat = [each for each in own if any(force.side != each.side for force in battle.forces)]
    who = listed(_named(each.name, each.profile) for each in own) or "A group"
    what = "enemy surface ships" if afloat else "an enemy that is not in sight"
    text = f"{who} met {what}. There is a battle when a group that finds the other has orders to engage."
    lit = (Lit(each.side, each.profile, SHIPS) for each in afloat if each.profile)
    return Verdict(f"Battle at {battle.at}", text, tuple(lit))
