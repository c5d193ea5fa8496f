"""An exercise that the player can change, and play again by the real rules."""

from collections.abc import Sequence
from itertools import takewhile

from attrs import evolve

from shipwreck.files.campaign.exercises import Exercise
from shipwreck.rules.board import Space, Terrain
from shipwreck.rules.campaign.battle.result_text import NO_LOSSES
from shipwreck.rules.campaign.battle.tabletop import BattleCall
from shipwreck.rules.campaign.forces import Group, Order
from shipwreck.rules.campaign.game import start
from shipwreck.rules.campaign.movement.initiative import MoveFirst
from shipwreck.rules.campaign.orders.plotting import Plot, next_steps, plot_line
from shipwreck.rules.campaign.scenario import OrderOfBattle, Scenario, StartingGroup
from shipwreck.rules.campaign.setting import Movement, Setting
from shipwreck.rules.events import UMPIRE, Entry, Seat
from shipwreck.rules.referee import Question


class Sandbox:
    """`now` is the exercise as changed so far. Every change leaves its plots legal."""

    def __init__(self, exercise: Exercise) -> None:
        self.now, self._board = exercise, exercise.setting.board

    def group(self, name: str) -> Group:
        return next(group for group in self.now.groups if group.name == name)

    def offers(self, name: str) -> tuple[Space, ...]:
        """The legal next steps."""
        return next_steps(self.now.setting, self.group(name), self.group(name).route)

    def step(self, name: str, space: Space) -> bool:
        """Add a step to the space, or take back the last if it went there. Says whether it did either."""
        group = self.group(name)
        if group.route[-1:] == (space,):
            self.take_back(name)
        elif space in self.offers(name):
            self._put(evolve(group, route=(*group.route, space)))
        return self.group(name) != group

    def take_back(self, name: str) -> None:
        self._put(evolve(self.group(name), route=self.group(name).route[:-1]))

    def place(self, name: str, space: Space) -> None:
        """Start the group there, unless it is land. Its plot comes along, for as far as it stays at sea."""
        if self._board.terrain_at(space) is Terrain.LAND:
            return
        group, cells = self.group(name), self._board.cells
        across, down = (new - old for new, old in zip(cells[space], cells[group.at], strict=True))
        sea = {cells[each]: each for each in self._board.sea}
        shifted = ((cells[step][0] + across, cells[step][1] + down) for step in group.route)
        route = tuple(sea[cell] for cell in takewhile(sea.__contains__, shifted))
        self._put(evolve(group, at=space, route=route))

    def give_order(self, name: str, order: Order) -> None:
        self._put(evolve(self.group(name), order=order))

    def fit_sonar(self, name: str, sonar: int) -> None:
        ship = self.group(name).ships[0]
        self._put(self.group(name).with_ship(evolve(ship, ship_class=evolve(ship.ship_class, sonar=sonar))))

    def move_first(self, side: Seat) -> None:
        self.now = evolve(self.now, first=side)

    def retreat(self, side: Seat | None) -> None:
        self.now = evolve(self.now, retreats=side)

    def _put(self, changed: Group) -> None:
        groups = (changed if group.name == changed.name else group for group in self.now.groups)
        self.now = evolve(self.now, groups=tuple(groups))

    def play(self, movement: Movement) -> tuple[Setting, Sequence[Entry]]:
        """The turn's setting and the umpire's log. Nobody re-plots, and no battle has losses."""
        setting = self.now.setting
        setting = evolve(setting, options=evolve(setting.options, movement=movement))
        one, other = (self._forces(side) for side in setting.seats)
        game = start(Scenario(setting, (one, other)), 0)
        while asked := game.asking():
            game.answer(asked[0].seat, self._answer(asked[0]))
        return setting, game.view(UMPIRE).log

    def _of(self, side: Seat) -> list[Group]:
        return [group for group in self.now.groups if group.side == side]

    def _forces(self, side: Seat) -> OrderOfBattle:
        return OrderOfBattle(side, tuple(StartingGroup(g.name, g.ships, g.at) for g in self._of(side)))

    def _answer(self, question: Question[object]) -> str:
        match question:
            case Plot(side):
                return "; ".join(plot_line(group.name, group.route, group.order) for group in self._of(side))
            case MoveFirst(side):
                return "first" if side == self.now.first else "second"
            case BattleCall():
                return f"retreat {self.now.retreats}" if self.now.retreats else NO_LOSSES
        return question.choices[0]
