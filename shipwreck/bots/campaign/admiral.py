"""The highest level, which reasons from the contact plot."""

from typing import Any

from shipwreck.bots.bot import Decision
from shipwreck.bots.campaign import flying, gunnery
from shipwreck.bots.campaign.belief import Belief, form_belief
from shipwreck.bots.campaign.commander import Commander
from shipwreck.bots.campaign.navigator import Navigator, Steps
from shipwreck.bots.campaign.plans import Move, best_plan
from shipwreck.bots.campaign.staff import distances, ports
from shipwreck.bots.campaign.tasks import Duty, task_of
from shipwreck.rules.campaign.air.orders import AirOrders, Sorties
from shipwreck.rules.campaign.battle.briefing import Briefing
from shipwreck.rules.campaign.battle.combat.questions import Aftermath, BattleOrders
from shipwreck.rules.campaign.events import Considered
from shipwreck.rules.campaign.forces import Fleet, Group, Mode
from shipwreck.rules.campaign.intel.air_patrol import Patrols, Search
from shipwreck.rules.campaign.intel.enemy_estimate import EnemyEstimate
from shipwreck.rules.campaign.movement.initiative import MoveFirst
from shipwreck.rules.campaign.orders.plotting import Plot, plot_line
from shipwreck.rules.campaign.orders.replot import NewStep, ReplotOffer
from shipwreck.rules.campaign.setup.deployment import Deploy
from shipwreck.rules.campaign.view import CampaignView
from shipwreck.rules.parsing import answer_name
from shipwreck.rules.referee import Question

_WORTH_CATCHING = 0.3
"""The chance of an enemy on our routes that makes it better to move before it does."""


class Admiral(Commander):
    def __init__(self, seed: str) -> None:
        super().__init__(seed)
        self._enemy: EnemyEstimate | None = None

    def _belief(self, view: CampaignView) -> Belief:
        self._enemy = self._enemy or EnemyEstimate(view.setting, view.seat)
        self._enemy.follow(view.log)
        return form_belief(view, self._enemy)

    def deploy(self, view: CampaignView, question: Deploy) -> str:
        """Start the surface ships together, and a submarine screen as far forward as it may."""
        dice, setting = self.dice("deploy"), view.setting
        # A mission's place, or an airfield to defend, may be out of reach from the furthest lanes.
        goals = tuple(at for each in question.fleet.missions for at in each.spaces)
        to_go = distances(setting.board, goals or ports(setting.board, question.fleet))
        base, lines = min(setting.lanes(view.seat), key=lambda at: to_go[at] + 2 * dice.random()), []
        for group in question.fleet.groups:
            spaces = question.spaces_for(group)
            front = max(setting.from_home(view.seat, space) for space in spaces)
            forward = [space for space in spaces if setting.from_home(view.seat, space) == front]
            at = base if group.is_surface and base in spaces else dice.choice(forward)
            lines.append(f"{answer_name(group.name)}: {at}")
        if eligible := [ship for ship in question.fleet.ships if ship.name in question.flagships]:
            safest = max(eligible, key=lambda ship: (ship.ship_class.size, ship.ship_class.point_defence))
            lines.append(f"flagship: {answer_name(safest.name)}")
        return "\n".join(lines)

    def search(self, view: CampaignView, question: Search) -> Patrols:
        return flying.searches(view, question, self._belief(view), self.dice("search", view.turn))

    def fly(self, view: CampaignView, question: AirOrders) -> Sorties:
        return flying.sorties(view, question, self._belief(view))

    def plot(self, view: CampaignView, question: Plot) -> Decision:
        enemy = self._belief(view)
        plan = best_plan(view, question.fleet, enemy, self.dice("plot", view.turn))
        plots = (plot_line(m.navigator.group.name, m.route, m.navigator.order) for m in plan.moves)
        intents = (f"{m.navigator.group.name} {_intent(plan.changes.fleet, m)}." for m in plan.moves)
        thoughts = Considered(view.seat, enemy.beliefs, tuple(intents))
        return Decision("\n".join([*plan.changes.lines, *plots]) or "hold", thoughts)

    def choose(self, view: CampaignView, question: Question[Any]) -> str:
        match question:
            case MoveFirst():
                return "first" if self._should_hurry(view) else "second"
            case ReplotOffer(groups=groups) if groups:
                enemy = self._belief(view)
                changed = (group for group in groups if _better_step(view, enemy, group) is not None)
                return next(map(question.naming, changed), "no")
            case NewStep(group=group):
                step = _better_step(view, self._belief(view), group)
                return " ".join(group.route if step is None else step) or "halt"
            case Briefing():
                return gunnery.briefing(question)
            case BattleOrders():
                return gunnery.tactics(question, view).text
            case Aftermath():
                return gunnery.salvage(question, view.setting.house)
        return question.choices[0]

    def _should_hurry(self, view: CampaignView) -> bool:
        """Whether to move first: only if the enemy is likely to be on one of our routes now."""
        present = self._belief(view).present
        return any(
            sum(present.get(space, 0) for space in g.route) > _WORTH_CATCHING for g in view.fleet.groups
        )


def _better_step(view: CampaignView, enemy: Belief, group: Group) -> Steps | None:
    task = task_of(view, view.fleet, group)
    return Navigator(view, enemy, group, task).better_step()


def _intent(fleet: Fleet, move: Move) -> str:
    group, task, route = move.navigator.group, move.navigator.task, move.route
    end = route[-1] if route else group.at
    match task.duty:
        case Duty.RETIRE:
            return "makes for home" if route else "waits out of the fighting"
        case Duty.DELIVER if not group.is_surface:
            return f"makes for its goal by {end}, avoiding contact"
        case Duty.DELIVER if group.has_surface_combatant:
            names = ", ".join(name for name in group.makeup.names if name in fleet.escorted)
            return f"escorts {names} by {end}" if names else f"makes for its goal by {end}"
        case Duty.DELIVER:
            return f"runs for its goal by {end}, with no escort"
        case Duty.PATROL:
            return f"reaches {end}" if end in task.goals else f"heads for its goal by {end}"
        case Duty.JOIN:
            return f"rejoins the main body by {end}"
        case Duty.SCREEN:
            return f"screens the main body, at {end}"
        case Duty.FEINT:
            return f"makes a feint towards {task.goals[0]}"
    if any(ship.is_carrier for ship in group.ships):
        return f"keeps its aircraft in reach of the enemy, and its carriers clear, at {end}"
    if not move.navigator.bold:
        return f"keeps clear of a stronger enemy, at {end}"
    if group.is_surface:
        return f"hunts the enemy towards {end}" if route else f"waits for the enemy at {end}"
    return f"hunts towards {end}, {Mode(len(route)).name.lower()}" if route else f"lies in wait at {end}"
