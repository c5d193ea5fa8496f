"""The middle level: it heads for its missions and attacks what it meets, by rules of thumb."""

from itertools import cycle, takewhile
from random import Random
from typing import Any

from shipwreck.bots.bot import Decision
from shipwreck.bots.campaign.commander import Commander
from shipwreck.bots.campaign.staff import RegroupingOrders, destinations, distances, escorted_ships
from shipwreck.rules.board import Space
from shipwreck.rules.campaign.air.geometry import within_reach
from shipwreck.rules.campaign.air.orders import AirOrders, Sorties
from shipwreck.rules.campaign.air.squadrons import Duty, Role, Sortie
from shipwreck.rules.campaign.air.tables import Lead
from shipwreck.rules.campaign.battle.combat.questions import Aftermath, Salvage
from shipwreck.rules.campaign.events import BattleBegan, Considered, Searched, Sighted, StrikeBegan
from shipwreck.rules.campaign.forces import Fleet, Group, Mode, Order
from shipwreck.rules.campaign.intel.air_patrol import OWN_PATROL, Patrols, Search
from shipwreck.rules.campaign.orders.plotting import Plot, next_steps, plot_line
from shipwreck.rules.campaign.setting import Setting
from shipwreck.rules.campaign.setup.deployment import Deploy
from shipwreck.rules.campaign.view import CampaignView
from shipwreck.rules.parsing import answer_name
from shipwreck.rules.referee import Question

_SWEEP_TURNS = 4
"""How long a group with nothing to do makes for one lane before it tries another."""


class Scripted(Commander):
    def deploy(self, view: CampaignView, question: Deploy) -> str:
        """Each convoy starts with a group of warships, which joins it in the first plot."""
        dice, groups = self.dice("deploy"), question.fleet.groups
        places = {group.name: dice.choice(question.spaces_for(group)) for group in groups}
        convoys = [group for group in groups if group.is_surface and _is_convoy(question.fleet, group)]
        escorts = [group for group in groups if group.has_surface_combatant]
        for convoy, escort in zip(convoys, cycle(escorts)):
            if places[escort.name] in question.spaces_for(convoy):
                places[convoy.name] = places[escort.name]
        return "\n".join(f"{answer_name(name)}: {space}" for name, space in places.items())

    def search(self, view: CampaignView, question: Search) -> Patrols:
        """Scouts look at the spaces in their reach that lie nearest to the side's own patrol."""
        if not (centre := self._patrol(view)):
            return {}
        board, patrols = view.setting.board, {OWN_PATROL: (centre,)}
        away, dice = distances(board, (centre,)), self.dice("scout", view.turn)
        for name, deck in question.ready.items():
            near = within_reach(board, deck.at, deck.squadron.reach)
            fresh = [at for at in near if at in away and (at,) not in patrols.values()]
            if fresh and deck.squadron.role is Role.SCOUT:
                patrols[name] = (min(fresh, key=lambda at: away[at] + dice.random()),)
        return patrols

    def fly(self, view: CampaignView, question: AirOrders) -> Sorties:
        """Strike the latest sighting that is in reach. The fighters stay at home."""
        seen = [at for _, at in reversed(question.fleet.sightings) if question.lead(at) is not Lead.BLIND]
        ready = (name for name in question.decks if question.is_free(name, Role.STRIKE))
        targets = {name: [at for at in seen if question.reaches(name, at)] for name in ready}
        return tuple(Sortie(name, Duty.STRIKE, near[0]) for name, near in targets.items() if near)

    def _patrol(self, view: CampaignView) -> Space | None:
        """Look where the enemy was last met, or else ahead of the warships."""
        dice, setting = self.dice("search", view.turn), view.setting
        if contacts := _contacts(view):
            return contacts[0]
        if not (warships := [group for group in view.fleet.groups if group.has_surface_combatant]):
            return None
        group = dice.choice(warships)
        ahead = _route(setting, group, setting.lanes(setting.enemy(view.seat)), dice)
        return ahead[-1] if ahead else dice.choice(setting.board.sea)

    def plot(self, view: CampaignView, question: Plot) -> Decision:
        changes = RegroupingOrders(question.fleet)
        changes.detach_unfit()
        convoys = [group for group in changes.fleet.groups if _is_convoy(changes.fleet, group)]
        for convoy in [group for group in convoys if not group.has_surface_combatant]:
            beside = [g for g in changes.fleet.groups if g.at == convoy.at and not g.is_unescorted]
            escorts = [group for group in beside if group.has_surface_combatant]
            if escorts and convoy.is_surface:
                changes.merge(
                    [
                        min(
                            escorts,
                            key=lambda group: len(changes.fleet.escorted.intersection(group.makeup.names)),
                        ),
                        convoy,
                    ]
                )
        dice, contacts = self.dice("plot", view.turn), _contacts(view)
        lines, intents = changes.lines, []
        for group in changes.fleet.groups:
            goals, order, intent = self._errand(view, changes.fleet, group, contacts)
            route = _route(view.setting, group, goals, dice)
            lines.append(plot_line(group.name, route if group.is_surface else route[: Mode.CRUISING], order))
            intents.append(f"{group.name} {intent}.")
        beliefs = tuple((space, 1.0) for space in contacts)
        return Decision("\n".join(lines) or "hold", Considered(view.seat, beliefs, tuple(intents)))

    def _errand(
        self, view: CampaignView, fleet: Fleet, group: Group, contacts: tuple[Space, ...]
    ) -> tuple[tuple[Space, ...], Order, str]:
        setting = view.setting
        escorts = escorted_ships(setting, fleet, group)
        if group.is_unescorted or not (escorts or any(ship.is_combatant for ship in group.ships)):
            return setting.lanes(view.seat), Order.AVOID, "makes for home"
        goals = destinations(setting, fleet, group)
        if escorts:
            order = Order.ENGAGE if group.has_surface_combatant else Order.AVOID
            return goals, order, "makes for its goal"
        reach, speed = distances(setting.board, (group.at,)), setting.house.speeds.of(group)
        if near := [space for space in contacts if 0 < reach[space] <= speed]:
            return (near[0],), Order.ENGAGE, f"attacks the contact at {near[0]}"
        if goals:
            return goals, Order.ENGAGE, "heads for its goal"
        leg = (view.turn - 1) // _SWEEP_TURNS
        lanes = setting.lanes(view.seat if leg % 2 else setting.enemy(view.seat))
        lane = self.dice("sweep", group.name, leg).choice(lanes)
        return (lane,), Order.ENGAGE, f"sweeps towards {lane}"

    def choose(self, view: CampaignView, question: Question[Any]) -> str:
        if isinstance(question, Aftermath):
            return Salvage(detached=question.crippled).text
        return question.choices[0]


def _is_convoy(fleet: Fleet, group: Group) -> bool:
    return not fleet.escorted.isdisjoint(group.makeup.names)


def _contacts(view: CampaignView) -> tuple[Space, ...]:
    """Where the enemy has been met since the last turn began, the latest first."""
    spaces = []
    for entry in takewhile(lambda entry: entry.turn >= view.turn - 1, reversed(view.log)):
        match entry.event:
            case Sighted(side=view.seat, at=at) | Searched(side=view.seat, at=at, found=True):
                spaces.append(at)
            case StrikeBegan(raid=raid) if raid.side != view.seat:
                pass
            case BattleBegan(at=at):
                spaces.append(at)
    return tuple(dict.fromkeys(spaces))


def _route(setting: Setting, group: Group, goals: tuple[Space, ...], dice: Random) -> list[Space]:
    """As far as the group can go along one of the shortest ways."""
    left, track = distances(setting.board, goals), [group.at]
    while steps := [step for step in next_steps(setting, group, track[1:]) if left[step] < left[track[-1]]]:
        track.append(dice.choice(steps))
    return track[1:]
