"""The lowest level: every choice is left to chance."""

from typing import Any

from shipwreck.bots.bot import Decision
from shipwreck.bots.campaign.commander import Commander
from shipwreck.rules.board import Space
from shipwreck.rules.campaign.air.geometry import within_reach
from shipwreck.rules.campaign.air.orders import AirOrders, Sorties, posts
from shipwreck.rules.campaign.air.squadrons import Duty, Priority, Role, Sortie
from shipwreck.rules.campaign.air.tables import Lead
from shipwreck.rules.campaign.forces import Order
from shipwreck.rules.campaign.intel.air_patrol import MOST_SPACES, OWN_PATROL, Patrols, Search
from shipwreck.rules.campaign.orders.plotting import Plot, plot_line, steps_from
from shipwreck.rules.campaign.setup.deployment import Deploy
from shipwreck.rules.campaign.view import CampaignView
from shipwreck.rules.parsing import answer_name
from shipwreck.rules.referee import Question

_ORDERS = tuple(Order)


class RandomBot(Commander):
    def deploy(self, view: CampaignView, question: Deploy) -> str:
        dice = self.dice("deploy")
        lines = [
            f"{answer_name(g.name)}: {dice.choice(question.spaces_for(g))}" for g in question.fleet.groups
        ]
        if question.flagships:
            lines.append(f"flagship: {answer_name(dice.choice(question.flagships))}")
        return "\n".join(lines)

    def search(self, view: CampaignView, question: Search) -> Patrols:
        dice, board = self.dice("search", view.turn), view.setting.board
        spaces: list[Space] = []
        for _ in range(dice.randint(0, MOST_SPACES)):
            beside = [near for space in spaces for near in board.neighbours[space] if near not in spaces]
            if open_to := (beside if spaces else board.sea):
                spaces.append(dice.choice(open_to))
        patrols = {OWN_PATROL: tuple(spaces)}
        for name, deck in question.ready.items():
            sea = [at for at in within_reach(board, deck.at, deck.squadron.reach) if board.neighbours[at]]
            if sea and dice.randrange(2):
                patrols[name] = (dice.choice(sea),)
        return patrols

    def fly(self, view: CampaignView, question: AirOrders) -> Sorties:
        dice, sorties = self.dice("fly", view.turn), list[Sortie]()
        for name in question.decks:
            if spaces := question.strike_spaces(name):
                reported = [at for at in spaces if question.lead(at) is Lead.REPORT]
                target = dice.choice(reported or spaces)
                sorties.append(Sortie(name, Duty.STRIKE, target, dice.choice(list(Priority))))
        strikes = tuple(sorties)
        for name in (name for name in question.decks if question.is_free(name, Role.FIGHTER)):
            open_to = [Sortie(name, Duty.STAND_DOWN)]
            open_to += [
                Sortie(name, Duty.ESCORT, s.squadron) for s in strikes if question.reaches(name, s.target)
            ]
            open_to += [
                Sortie(name, Duty.COVER, p)
                for p, at in posts(view.fleet).items()
                if question.reaches(name, at)
            ]
            sorties.append(dice.choice(open_to))
        return tuple(sorties)

    def plot(self, view: CampaignView, question: Plot) -> Decision:
        dice, setting, lines = self.dice("plot", view.turn), view.setting, []
        for group in question.fleet.groups:
            track = [group.at]
            for _ in range(dice.randint(0, setting.house.speeds.of(group))):
                if steps := steps_from(setting, group, track[-1]):
                    track.append(dice.choice(steps))
            lines.append(plot_line(group.name, track[1:], dice.choice(_ORDERS)))
        return Decision("\n".join(lines) or "hold")

    def choose(self, view: CampaignView, question: Question[Any]) -> str:
        if len(choices := question.choices) == 1:
            return choices[0]
        battle = view.sheet and (view.sheet.at, view.sheet.turn)
        return self.dice(view.turn, battle, choices).choice(choices)
