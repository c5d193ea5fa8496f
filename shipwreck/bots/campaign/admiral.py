"""The highest level, which reasons from the contact plot."""

from typing import Any

from shipwreck.bots.bot import Decision
from shipwreck.bots.campaign import gunnery
from shipwreck.bots.campaign.belief import Belief, form_belief
from shipwreck.bots.campaign.commander import Commander
from shipwreck.bots.campaign.navigator import Navigator, Steps
from shipwreck.bots.campaign.staff import distances
from shipwreck.bots.campaign.tasks import Duty, Task, organise, task_of
from shipwreck.rules.campaign.battle.briefing import Briefing
from shipwreck.rules.campaign.battle.combat.questions import Aftermath, BattleOrders
from shipwreck.rules.campaign.events import Considered
from shipwreck.rules.campaign.forces import Fleet, Group, Mode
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
        base, lines = dice.choice(setting.lanes(view.seat)), []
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

    def search(self, view: CampaignView) -> str:
        """Search one space: the likeliest to hold the enemy, favouring those that our ships can reach."""
        present, dice = self._belief(view).present, self.dice("search", view.turn)
        away = distances(view.setting.board, tuple(g.at for g in view.fleet.groups if not g.is_unescorted))
        useful = {at: chance / max(away[at], Mode.SPRINTING) for at, chance in present.items() if chance}
        return max(useful, key=lambda space: useful[space] * dice.uniform(0.9, 1), default="none")

    def plot(self, view: CampaignView, question: Plot) -> Decision:
        enemy, dice = self._belief(view), self.dice("plot", view.turn)
        changes = organise(view.setting, question.fleet, _turns_left(view))
        lines, intents, beliefs = changes.lines, [], enemy.beliefs
        for group in changes.fleet.groups:
            task = _task(view, changes.fleet, group)
            navigator = Navigator(view.setting, enemy, group, task)
            route = navigator.best_route(dice)
            lines.append(plot_line(group.name, route, navigator.order))
            intents.append(f"{group.name} {_intent(changes.fleet, group, task, route, navigator.gain > 0)}.")
            if task.duty is Duty.HUNT and not group.is_surface:
                enemy = enemy.watched(route or (group.at,))
        return Decision("\n".join(lines) or "hold", Considered(view.seat, beliefs, tuple(intents)))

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
        return any(sum(present[space] for space in g.route) > _WORTH_CATCHING for g in view.fleet.groups)


def _turns_left(view: CampaignView) -> int:
    return view.setting.turns - view.turn + 1


def _task(view: CampaignView, fleet: Fleet, group: Group) -> Task:
    return task_of(view.setting, fleet, group, _turns_left(view))


def _better_step(view: CampaignView, enemy: Belief, group: Group) -> Steps | None:
    return Navigator(view.setting, enemy, group, _task(view, view.fleet, group)).better_step()


def _intent(fleet: Fleet, group: Group, task: Task, route: Steps, bold: bool) -> str:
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
    if not bold:
        return f"keeps clear of a stronger enemy, at {end}"
    if group.is_surface:
        return f"hunts the enemy towards {end}" if route else f"waits for the enemy at {end}"
    return f"hunts towards {end}, {Mode(len(route)).name.lower()}" if route else f"lies in wait at {end}"
