"""An umpire's corrections. Both sides hear that one was made, and only the side concerned hears what."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import TypeVar

from attrs import evolve

from shipwreck.rules.board import Terrain
from shipwreck.rules.campaign import events as e
from shipwreck.rules.campaign.counts import read_count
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

    A side may correct only its own fleet and score. Anyone may reopen a tabletop result. A player may be
    typing for want of an umpire, so the umpire's refusals are worded from the text and the chart alone.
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


def _named(text: str, things: Iterable[tuple[Fleet, T]], what: str, blind: Refusal | None) -> tuple[Fleet, T]:
    """The group or ship that the text names, with its fleet. `blind` is raised in place of any suggestion."""
    owned = list(things)
    uses = Counter(fold_name(thing.name) for _, thing in owned)
    plain = {thing.name: (fleet, thing) for fleet, thing in owned if uses[fold_name(thing.name)] == 1}
    if found := find_named(
        text, plain | {f"{fleet.side} {thing.name}": (fleet, thing) for fleet, thing in owned}
    ):
        return found
    if blind:
        raise blind
    return pick_named(text, plain, f"one of your {what}s")


def _blind(fleets: list[Fleet], cause: str) -> Refusal | None:
    """The umpire's one refusal for all that depends on a secret. None if a side is correcting its own."""
    advice = "If both sides use the name, put the side first. A side that corrects its own is told more."
    return Unreadable(f"{cause}. {advice}") if len(fleets) > 1 else None


def _move(game: CampaignGame, fleets: list[Fleet], name: str, text: str) -> None:
    state, board = game.state, game.state.setting.board
    plotted = state.phase is Phase.INITIATIVE
    if not plotted and (state.phase is not Phase.ORDERS or state.turn == 1):
        raise Refusal(
            "A group can be moved while orders are being written, from turn 2, or before the first mover is "
            "chosen. Make this correction then."
        )
    spaces, words = read_spaces(text, board)
    if len(spaces) != 1 or words:
        raise Unreadable(f"Give {name} one space, such as {board.sea[0]}.")
    if board.terrain_at(spaces[0]) is Terrain.LAND:
        raise Refusal(f"{name} cannot be moved to {spaces[0]}: it is land.")
    blind = _blind(fleets, f"'{name}' does not name one group")
    fleet, group = _named(name, ((f, g) for f in fleets for g in f.groups), "group", blind)
    enemy = state.setting.enemy(fleet.side)
    if game.has_answered(enemy, Search.kind) and all(seen.side != fleet.side for seen in state.overflown):
        state = evolve(state, overflown=(*state.overflown, fleet))
    fleet = fleet.with_group(evolve(group, at=spaces[0], route=(), plotted=0))
    _replace_fleet(game, state, fleet, e.GroupMoved(fleet.side, group.name, group.at, spaces[0]))


def _amend_ship(game: CampaignGame, fleets: list[Fleet], name: str, text: str) -> None:
    state = game.state
    if state.battle and state.battle.built_in:
        raise Refusal("The built-in rules are fighting a battle. Correct the ship when it is over.")
    damage, rounds = _read_amendment(text)
    blind = _blind(
        fleets, f"'{name}' does not name one ship" + " with room for that ammunition" * bool(rounds)
    )
    fleet, ship = _named(name, ((f, s) for f in fleets for s in f.ships), "ship", blind)
    if damage and damage is not ship.damage:
        ship = evolve(ship, damage=damage, fate=Fate.ROLL)
    load = ship.ship_class.ammunition
    for item in rounds:
        if not (read := read_count(item, (*MAGAZINES, *load.kinds))):
            raise blind or Unreadable(
                f"'{item}' is not the rounds left in a magazine of {ship.name} ({', '.join(load.kinds)})."
            )
        magazine, count = read
        if count > (most := load[magazine]):
            raise blind or Refusal(
                f"{ship.name} has room for {most} in its '{magazine}' magazine, not {count}."
            )
        ship = evolve(ship, ammunition=ship.ammunition.with_rounds(magazine, count))
    detail = e.ShipAmended(fleet.side, ship.name, ship.damage, ship.ammunition)
    _replace_fleet(game, state, fleet.with_ship(ship), detail)


def _read_amendment(text: str) -> tuple[Damage | None, list[str]]:
    """The damage, if any is given, and each count of rounds. Only the ship can tell what those name."""
    damage, rounds = None, dict[str, str]()
    for item in split_commas(text) or [""]:
        if level := find_named(item, {each.value: each for each in Damage}):
            if damage not in (None, level):
                raise Unreadable("Two levels of damage are given. Keep one.")
            damage = level
        elif (magazine := fold_name(item.rstrip("0123456789"))) and item[-1].isdigit():
            if magazine in rounds:
                raise Unreadable(f"'{magazine}' is given twice: '{rounds[magazine]}' and '{item}'. Keep one.")
            rounds[magazine] = item
        else:
            raise Unreadable(
                f"'{item}' is neither damage ({', '.join(Damage)}) nor the rounds left in a magazine, "
                "as in 'torpedoes 4'."
            )
    return damage, list(rounds.values())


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
    points = re.sub(r"^([+-])\s+", r"\1", re.sub("[−–]", "-", text.strip()))
    if not re.fullmatch(r"[+-]?\d{1,4}", points) or not 0 < abs(int(points)) <= MOST_POINTS:
        raise Unreadable(f"Give the points to add or take away, up to {MOST_POINTS}, as in '+3' or '-1'.")
    award = Award(side, int(points), Deed.CORRECTED, "")
    told = [(e.Corrected(side, e.Matter.SCORE), PUBLIC), (e.Scored(award), award.audience)]
    game.amend(evolve(game.state, awards=(*game.state.awards, award)), told)


def _reopen(game: CampaignGame) -> None:
    if game.over and not game.state.setting.options.open_table:
        raise Refusal("The game is over and both sides' secrets have been shown, so its results stand.")
    if not game.bookmark:
        raise Refusal("There is no tabletop result to reopen. One stands once the next plots are sealed.")
    since = [entry.event for entry in game.past[game.bookmark.told :]]
    ended = next(event for event in since if isinstance(event, e.BattleEnded))
    kept = [event for event in since if isinstance(event, PinReset | e.NothingFound | e.StandingAnswers)]
    undone = sum(isinstance(event, e.Corrected) for event in since)
    game.go_back((event, PUBLIC) for event in (*kept, e.Reopened(ended.at, ended.result, undone)))
