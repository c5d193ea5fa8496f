"""The admiral's aircraft: where they search, what they strike, and who stays to cover."""

from collections import Counter
from collections.abc import Iterator, Mapping
from random import Random

from shipwreck.bots.campaign.belief import Belief
from shipwreck.bots.campaign.staff import distances
from shipwreck.rules.board import Space
from shipwreck.rules.campaign.air.geometry import along_bearing, flying_distance
from shipwreck.rules.campaign.air.orders import AirOrders, Sorties, posts
from shipwreck.rules.campaign.air.readiness import OnDeck
from shipwreck.rules.campaign.air.squadrons import Duty, Priority, Role, Sortie
from shipwreck.rules.campaign.air.tables import Lead
from shipwreck.rules.campaign.events import StrikeBegan
from shipwreck.rules.campaign.forces import Mode
from shipwreck.rules.campaign.intel.air_patrol import OWN_PATROL, Patrols, Search
from shipwreck.rules.campaign.missions import Goal
from shipwreck.rules.campaign.setting import is_night
from shipwreck.rules.campaign.view import CampaignView

_STRIKING = 0.25
"""What each flight in reach adds to the worth of an answer, where 1 is having our ships in reach."""
_WELL_SEARCHED = 0.35
"""Small strike squadrons join the search until it is this likely to find the enemy."""
_WORTH_A_TURN = 0.2
"""The chance of finding ships for which it is worth a turn of rearming."""
_AIRFIELD = 0.25
"""An airfield that may have struck us counts as ships found with this chance."""


def searches(view: CampaignView, question: Search, belief: Belief, dice: Random) -> Patrols:
    """Each looks closely at one space: the likeliest, weighted by what we could do about a report there."""
    board, ready = view.setting.board, question.ready
    strikers = sorted((d for d in ready.values() if d.squadron.role is Role.STRIKE), key=lambda d: d.flights)
    away = distances(board, tuple(group.at for group in view.fleet.groups if not group.is_unescorted))
    watched = {group.at for group in view.fleet.groups if group.is_surface}

    def reaches(deck: OnDeck, at: Space) -> bool:
        return flying_distance(board, deck.at, at) <= deck.squadron.reach

    def use(at: Space) -> float:
        flights = sum(deck.flights for deck in strikers if reaches(deck, at))
        return Mode.SPRINTING / max(away[at], Mode.SPRINTING) + _STRIKING * flights

    # Our own lookouts watch the spaces that our ships are in.
    unwatched = {at: chance for at, chance in belief.present.items() if at not in watched}
    worth = {at: chance * use(at) * dice.uniform(0.9, 1) for at, chance in unwatched.items()}
    spaces, patrols = sorted(worth, key=lambda at: -worth[at]), dict[str, tuple[Space, ...]]()
    scouts = [deck for deck in ready.values() if deck.squadron.role is Role.SCOUT]
    # The side's own patrol goes anywhere, so it takes the best space that the scouts have left.
    for deck in (*scouts, None, *strikers[: len(strikers) // 2]):
        found = sum(belief.present[at] for (at,) in patrols.values())
        if deck in strikers and found >= _WELL_SEARCHED:
            break
        if at := next((at for at in spaces if not deck or reaches(deck, at)), None):
            patrols[deck.squadron.name if deck else OWN_PATROL] = (at,)
            spaces.remove(at)
    return patrols


def sorties(view: CampaignView, question: AirOrders, belief: Belief) -> Sorties:
    strikes = list(_strikes(view, question, _targets(view, question, belief)))
    return (*strikes, *_fighters(view, question, strikes))


def _struck_us(view: CampaignView) -> list[tuple[int, StrikeBegan]]:
    strikes = ((entry.turn, entry.event) for entry in view.log if isinstance(entry.event, StrikeBegan))
    return [(turn, strike) for turn, strike in strikes if strike.raid.side != view.seat]


def _targets(view: CampaignView, question: AirOrders, belief: Belief) -> dict[Space, float]:
    """The chance that a strike on each space finds something worth attacking."""
    setting, reported = view.setting, {at for turn, at in question.fleet.sightings if turn == view.turn}
    there = dict(belief.present)
    for field in setting.side(setting.enemy(view.seat)).airfields:
        if any(field.at in along_bearing(setting.board, s.at, s.raid.bearing) for _, s in _struck_us(view)):
            there[field.at] = _AIRFIELD
    there |= {at: 1 + there.get(at, 0) for at in sorted(reported)}
    return {at: chance * float(question.chance(at)) for at, chance in there.items() if chance}


def _strikes(view: CampaignView, question: AirOrders, targets: Mapping[Space, float]) -> Iterator[Sortie]:
    hunts_transports = any(mission.goal is Goal.SINK and mission.stakes for mission in view.fleet.missions)
    priority = Priority.TRANSPORTS if hunts_transports else Priority.CARRIERS
    for name, deck in question.decks.items():
        if within := [
            at for at in targets if question.is_free(name, Role.STRIKE) and question.reaches(name, at)
        ]:
            best = max(within, key=targets.__getitem__)
            # Rearming costs nothing if it could not have flown next turn.
            idle = view.turn == view.setting.turns or (is_night(view.turn + 1) and not deck.squadron.night)
            if idle or targets[best] >= _WORTH_A_TURN:
                yield Sortie(name, Duty.STRIKE, best, priority)


def _fighters(view: CampaignView, question: AirOrders, strikes: list[Sortie]) -> Iterator[Sortie]:
    """Half of each space's fighters escort a strike that has a report, and all if the enemy is rearming."""
    safe = any(turn == view.turn - 1 for turn, _ in _struck_us(view))
    sure = [strike for strike in strikes if question.lead(strike.target) is Lead.REPORT]
    places, seen = posts(view.fleet), Counter[Space]()
    value = {
        g.name: sum(s.points + 2 * (s.name in view.fleet.escorted) for s in g.ships)
        for g in view.fleet.groups
    }
    for name, deck in question.decks.items():
        if not question.is_free(name, Role.FIGHTER):
            continue
        seen[deck.at] += 1
        strike = next((each for each in sure if question.reaches(name, each.target)), None)
        if strike and (safe or not seen[deck.at] % 2):
            yield Sortie(name, Duty.ESCORT, strike.squadron)
        elif within := [post for post, at in places.items() if question.reaches(name, at)]:
            yield Sortie(name, Duty.COVER, max(within, key=lambda post: value.get(post, 0)))
