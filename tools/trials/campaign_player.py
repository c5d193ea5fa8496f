"""A random player of the campaign who, unlike the random bot, regroups and fights on the tabletop."""

from collections.abc import Sequence
from random import Random
from typing import Any

from attrs import astuple

from shipwreck.bots.campaign.random_bot import RandomBot
from shipwreck.rules.board import Board, Space
from shipwreck.rules.campaign.air.raids import Flights
from shipwreck.rules.campaign.air.result_text import write_flights
from shipwreck.rules.campaign.battle.sheet import BattleSheet
from shipwreck.rules.campaign.forces import Group, Order
from shipwreck.rules.campaign.orders.plotting import Plot, next_steps
from shipwreck.rules.campaign.setting import Setting
from shipwreck.rules.campaign.setup.deployment import Deploy
from shipwreck.rules.campaign.ships import MAGAZINES, Damage, Ship
from shipwreck.rules.campaign.view import CampaignView
from shipwreck.rules.events import Seat
from shipwreck.rules.game import Game


class RandomPlayer:
    """Gives varied legal answers to any seat's question, from that seat's view."""

    def __init__(self, seed: int) -> None:
        self.dice = Random(seed)

    def step(self, game: Game[Any, Any]) -> tuple[Seat, str]:
        """Answer one of the open questions, and return the seat and the answer."""
        seat, text = self.choose(game)
        game.answer(seat, text)
        return seat, text

    def choose(self, game: Game[Any, Any]) -> tuple[Seat, str]:
        seat = self.dice.choice(game.asking()).seat
        return seat, self.answer_for(game, seat)

    def answer_for(self, game: Game[Any, Any], seat: Seat) -> str:
        # At the table, the owners speak for their hidden submarines.
        sheets = [game.view(side).sheet for side in game.state.seats] if seat == "public" else []
        return self.answer(game.view(seat), sheets)

    def answer(self, view: CampaignView, private_sheets: Sequence[BattleSheet] = ()) -> str:
        question: Any = view.question
        match question.kind:
            case "search" if question.scouts:
                return RandomBot(str(self.dice.random())).decide(view).text
            case "deploy":
                return self._deploy(question)
            case "search":
                return self._search(view.setting.board)
            case "air":
                return RandomBot(str(self.dice.random())).decide(view).text
            case "plot":
                return self._plot(question)
            case "battle":
                return self._battle(view, private_sheets)
        return str(self.dice.choice(question.choices))

    def _chance(self, chance: float) -> bool:
        return self.dice.random() < chance

    def _deploy(self, question: Deploy) -> str:
        lines = ["ready"]
        if question.flagships:
            lines.append(f"flagship: {self.dice.choice(question.flagships)}")
        group = self.dice.choice(question.fleet.groups)
        if self._chance(0.5):
            lines.append(f"split Outrider: {self.dice.choice(group.ships).name}")
        for group in question.read("\n".join(lines)).groups:
            lines.append(f"{group.name}: {self.dice.choice(question.spaces_for(group))}")
        return "\n".join(lines)

    def _search(self, chart: Board) -> str:
        spaces = [self.dice.choice(chart.sea)]
        for _ in range(2):
            spaces += [near for near in chart.neighbours[spaces[-1]] if near not in spaces][:1]
        return " ".join(spaces[: self.dice.randint(0, 3)]) or "none"

    def _plot(self, question: Plot) -> str:
        fleet, lines = question.fleet, ["hold"]
        if fleet.groups and self._chance(0.5):
            group = self.dice.choice(fleet.groups)
            beside = [other for other in fleet.groups if other.at == group.at and other is not group]
            name = f"Picket {self.dice.randrange(1000)}"
            if beside:
                lines.append(f"merge {beside[0].name}: {', '.join(ship.name for ship in group.ships)}")
            elif not fleet.group(name):
                lines.append(f"split {name}: {self.dice.choice(group.ships).name}")
        for group in question.read("\n".join(lines)).groups:
            order = self.dice.choice([Order.ENGAGE, *Order])
            lines.append(f"{group.name}: {' '.join(self._route(question.setting, group)) or 'hold'}, {order}")
        return "\n".join(lines)

    def _route(self, setting: Setting, group: Group) -> list[Space]:
        """A random route, mostly towards the enemy, so that the fleets meet."""
        route: list[Space] = []
        enemy = setting.enemy(group.side)
        for _ in range(self.dice.choice([0, 1, 2, 3, 3])):
            if steps := next_steps(setting, group, route):
                onward = min(steps, key=lambda step: (setting.from_home(enemy, step), self.dice.random()))
                route.append(onward if self._chance(0.7) else self.dice.choice(steps))
        return route

    def _battle(self, view: CampaignView, private_sheets: Sequence[BattleSheet]) -> str:
        assert view.sheet
        sheet, choices = view.sheet, view.asking[0].choices
        hidden = {(f.side, h.ship.name): h.ship for s in private_sheets for f in s.forces for h in f.hiding}
        calls = [call for call in ("table", "next") if call in choices]
        if calls and self._chance(0.6):
            return calls[0]
        if sheet.may_go_back and self._chance(0.1):
            return "back"
        if hidden and self._chance(0.3):
            return "found " + " ".join(self.dice.choice(list(hidden)))
        if sheet.turn <= 1 and not sheet.raid and self._chance(0.1):
            return f"range {self.dice.randint(1, 99)}"
        ashore = [ship.name for force in sheet.forces if force.ashore for ship in force.ships]
        lines = [
            f"{side} {name}: {self._harm(ship)}"
            for (side, name), ship in {**sheet.ships, **hidden}.items()
            if self._chance(0.4) and name not in ashore
        ]
        lines += [f"{name}: crippled" for name in ashore if self._chance(0.5)]
        retreats = [
            *view.setting.seats,
            *(f"{force.side} {force.name}" for force in sheet.forces if force.ships),
        ]
        if sheet.raid:
            lines += write_flights(Flights(*(self.dice.randint(0, n) for n in astuple(sheet.raid.flights))))
        else:
            lines += [f"retreat {who}" for who in retreats if self._chance(0.2)]
        return "; ".join(lines) or "no losses"

    def _harm(self, ship: Ship) -> str:
        if self._chance(0.2):
            return "sunk"
        damage = self.dice.choice(list(Damage)[ship.damage.level :])
        extras = ["detach", f"helicopters {self.dice.randint(0, ship.helicopters)}"]
        extras += [f"lost {system}" for system in ship.systems]
        extras += [f"{each} {self.dice.randint(0, ship.ammunition[each])}" for each in MAGAZINES]
        if damage is Damage.CRIPPLED:
            extras.append(self.dice.choice(["scuttle", "scuttle", "under way", "founders"]))
        return ", ".join([damage, *(extra for extra in extras if self._chance(0.4))])
