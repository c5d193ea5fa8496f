"""An umpire's corrections. Both sides hear that one was made, and only the side concerned hears what."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import TypeVar

from attrs import evolve

from shipwreck.rules.board import Terrain
from shipwreck.rules.campaign import events as e
from shipwreck.rules.campaign.forces import Fleet, Group
from shipwreck.rules.campaign.game import CampaignGame
from shipwreck.rules.campaign.intel.air_patrol import Search
from shipwreck.rules.campaign.orders.plotting import Plot
from shipwreck.rules.campaign.phases import Phase
from shipwreck.rules.campaign.ships import MAGAZINES, Damage, Fate, Ship
from shipwreck.rules.campaign.state import Award, Campaign, Deed
from shipwreck.rules.errors import Refusal, Unreadable
from shipwreck.rules.events import PUBLIC, UMPIRE, Event, PinReset, Seat
from shipwreck.rules.parsing import (
    after_keyword,
    find_named,
    fold_name,
    pick_named,
    read_spaces,
    split_commas,
)

T = TypeVar("T", Group, Ship)

REOPEN = "reopen"
MOST_POINTS = 99
_WORDINGS = f"'move Alpha: E5', 'ship Kestrel: light, missiles 4', 'score blue: +3' or '{REOPEN}'"


def correct(game: CampaignGame, text: str, by: Seat = UMPIRE) -> None:
    """Apply a typed correction, or raise a `Refusal` and change nothing.

    A side may correct only its own fleet and score. Anyone may reopen a tabletop result.
    """
    if fold_name(text) == REOPEN:
        return _reopen(game)
    head, colon, rest = text.rpartition(":")
    for word, change in (("move", _move), ("ship", _amend_ship), ("score", _adjust_score)):
        if colon and (name := after_keyword(word, head)):
            fleets = [fleet for fleet in game.state.fleets if by in (fleet.side, UMPIRE)]
            if game.over:
                raise Refusal("The game is over, so its fleets and its score stand.")
            if not fleets:
                raise Refusal("Only the umpire, or the side concerned, may make that correction.")
            return change(game, fleets, name, rest)
    raise Unreadable(f"'{text.strip()}' is not a correction. Write one such as {_WORDINGS}.")


def _named(text: str, things: Iterable[tuple[Fleet, T]], what: str, both: bool) -> tuple[Fleet, T]:
    """The group or ship that the text names, with its fleet. `both` is true if both sides are searched."""
    owned = list(things)
    uses = Counter(fold_name(thing.name) for _, thing in owned)
    plain = {thing.name: (fleet, thing) for fleet, thing in owned if uses[fold_name(thing.name)] == 1}
    if found := find_named(
        text, plain | {f"{fleet.side} {thing.name}": (fleet, thing) for fleet, thing in owned}
    ):
        return found
    if both:
        # No suggestions, since a player may be typing for want of an umpire.
        raise Unreadable(f"'{text}' does not name one {what}. If both sides use it, put the side first.")
    return pick_named(text, plain, f"one of your {what}s")


def _move(game: CampaignGame, fleets: list[Fleet], name: str, text: str) -> None:
    state, board = game.state, game.state.setting.board
    plotted = state.phase is Phase.INITIATIVE
    if not plotted and (state.phase is not Phase.ORDERS or state.turn == 1):
        raise Refusal(
            "A group can be moved while orders are being written, from turn 2, or before the first mover is "
            "chosen. Make this correction then."
        )
    fleet, group = _named(name, ((f, g) for f in fleets for g in f.groups), "group", len(fleets) > 1)
    spaces, words = read_spaces(text, board)
    if len(spaces) != 1 or words:
        raise Unreadable(f"Give {group.name} one space, such as {group.at}.")
    if board.terrain_at(spaces[0]) is Terrain.LAND:
        raise Refusal(f"{group.name} cannot be moved to {spaces[0]}: it is land.")
    enemy = state.setting.enemy(fleet.side)
    if game.has_answered(enemy, Search.kind) and all(seen.side != fleet.side for seen in state.overflown):
        state = evolve(state, overflown=(*state.overflown, fleet))
    fleet = fleet.with_group(evolve(group, at=spaces[0], route=(), plotted=0))
    _replace_fleet(game, state, fleet, e.GroupMoved(fleet.side, group.name, group.at, spaces[0]))


def _amend_ship(game: CampaignGame, fleets: list[Fleet], name: str, text: str) -> None:
    state = game.state
    if state.battle and state.battle.built_in:
        raise Refusal("The built-in rules are fighting a battle. Correct the ship when it is over.")
    fleet, ship = _named(name, ((f, s) for f in fleets for s in f.ships), "ship", len(fleets) > 1)
    for item in split_commas(text) or [""]:
        ship = _amended(ship, item)
    detail = e.ShipAmended(fleet.side, ship.name, ship.damage, ship.ammunition)
    _replace_fleet(game, state, fleet.with_ship(ship), detail)


def _amended(ship: Ship, text: str) -> Ship:
    if damage := find_named(text, {damage.value: damage for damage in Damage}):
        return evolve(ship, damage=damage, fate=ship.fate if damage is ship.damage else Fate.ROLL)
    rounds = re.fullmatch(rf"({'|'.join(MAGAZINES)})([0-9]{{1,4}})", fold_name(text))
    if not rounds:
        raise Unreadable(
            f"'{text}' is neither damage ({', '.join(Damage)}) nor the rounds left in a magazine "
            f"({', '.join(MAGAZINES)}), as in 'missiles 4'."
        )
    magazine = next(magazine for magazine in MAGAZINES if magazine == rounds[1])
    if int(rounds[2]) > (most := ship.ship_class.ammunition[magazine]):
        raise Refusal(f"{ship.name} has room for {most} in its '{magazine}' magazine, not {int(rounds[2])}.")
    return evolve(ship, ammunition=ship.ammunition.with_rounds(magazine, int(rounds[2])))


def _replace_fleet(game: CampaignGame, state: Campaign, fleet: Fleet, detail: Event) -> None:
    """Put the corrected fleet into the game, tell both sides, and ask its side to plot again."""
    side, moved = fleet.side, isinstance(detail, e.GroupMoved)
    muster = e.Plotted if moved and state.phase is Phase.INITIATIVE else e.Mustered
    told = [
        (e.Corrected(side, e.Matter.POSITION if moved else e.Matter.SHIP), PUBLIC),
        (detail, side),
        (muster(side, e.counters(fleet, state.setting.house.speeds)), side),
    ]
    # A sealed plot is always asked again, since asking only when it no longer fits would tell something.
    game.amend(state.with_fleet(fleet), told, ask_again=(side, Plot.kind))


def _adjust_score(game: CampaignGame, fleets: list[Fleet], name: str, text: str) -> None:
    side = pick_named(
        name, {fleet.side: fleet.side for fleet in fleets}, "a side whose score you may correct"
    )
    points = fold_name(text).replace("−", "-")
    if not re.fullmatch(r"[+-]?[0-9]{1,4}", points) or not 0 < abs(int(points)) <= MOST_POINTS:
        raise Unreadable(f"Give the points to add or take away, up to {MOST_POINTS}, as in '+3' or '-1'.")
    award = Award(side, int(points), Deed.CORRECTED, "")
    told = [(e.Corrected(side, e.Matter.SCORE), PUBLIC), (e.Scored(award), award.audience)]
    game.amend(evolve(game.state, awards=(*game.state.awards, award)), told)


def _reopen(game: CampaignGame) -> None:
    if not game.bookmark:
        raise Refusal("There is no tabletop result to reopen. One stands once the next plots are sealed.")
    since = [entry.event for entry in game.past[game.bookmark.told :]]
    ended = next(event for event in since if isinstance(event, e.BattleEnded))
    kept = [event for event in since if isinstance(event, PinReset)]
    undone = sum(isinstance(event, e.Corrected) for event in since)
    game.go_back((event, PUBLIC) for event in (*kept, e.Reopened(ended.at, ended.result, undone)))
