"""A side's half-made orders, each with the choices that are legal next."""

from collections.abc import Sequence
from contextlib import suppress

from attrs import evolve, frozen

from shipwreck.play.campaign.match import CampaignMatch
from shipwreck.play.draft import Draft
from shipwreck.rules.board import Space
from shipwreck.rules.campaign.forces import Destination, Fleet, Group, Mode, Order
from shipwreck.rules.campaign.orders.destinations import pace_of
from shipwreck.rules.campaign.orders.plotting import CARRY_ON, Plot, next_steps, plot_line
from shipwreck.rules.campaign.orders.replot import NewStep, ReplotOffer, replotted
from shipwreck.rules.campaign.setup.deployment import Deploy
from shipwreck.rules.errors import Illegal, Refusal
from shipwreck.rules.parsing import answer_name, find_named, split_lines


@frozen
class _Edited:
    fleet: Fleet
    lines: tuple[str, ...] = ()
    """What must be said again to arrive at these groups."""


class DeploymentDraft(Draft[_Edited]):
    def __init__(self, match: CampaignMatch, question: Deploy) -> None:
        self.question = question
        super().__init__(match, question.seat, _Edited(question.fleet))

    @property
    def fleet(self) -> Fleet:
        return self.now.fleet

    @property
    def text(self) -> str:
        return "; ".join(self.now.lines) or "ready"

    def parse(self, text: str) -> _Edited:
        lines = (*self.now.lines, text)
        return _Edited(self.question.read("; ".join(lines)), lines)

    def offers(self, group: Group) -> tuple[Space, ...]:
        """The other spaces in which the group may start."""
        return tuple(space for space in self.question.spaces_for(group) if space != group.at)


def _makeup(fleet: Fleet) -> list[object]:
    return [(group.name, group.ships) for group in fleet.groups]


def _line(group: Group) -> str:
    return plot_line(group.name, group.destination or group.route, group.order)


class PlotDraft(Draft[_Edited]):
    def __init__(self, match: CampaignMatch, question: Plot) -> None:
        self.question, self._setting = question, question.setting
        super().__init__(match, question.seat, _Edited(question.read(CARRY_ON)))

    @property
    def fleet(self) -> Fleet:
        return self.now.fleet

    @property
    def text(self) -> str:
        return "; ".join((*self.now.lines, *map(_line, self.fleet.groups))) or "hold"

    def parse(self, text: str) -> _Edited:
        """After a split or a merge, a route that its group can no longer sail is rubbed out."""
        fleet, regroupings = self.now.fleet, self.now.lines
        for line in split_lines(text):
            before, fleet = fleet, evolve(self.question, fleet=fleet).read(line)
            if _makeup(fleet) != _makeup(before):
                regroupings = (*regroupings, line)
                fleet = self._with_legal_routes(fleet, regroupings)
        return _Edited(fleet, regroupings)

    def _with_legal_routes(self, fleet: Fleet, regroupings: Sequence[str]) -> Fleet:
        regrouped = evolve(self.question, fleet=self.question.read("; ".join(regroupings)))
        for group in fleet.groups:
            slower = group.destination and evolve(group.destination, pace=None)
            for where in (group.destination or group.route, slower or (), ()):
                with suppress(Illegal):
                    line = plot_line(group.name, where, group.order)
                    fleet = fleet.with_group(regrouped.read(line).by_name[group.name])
                    break
        return fleet

    def offers(self, group: Group) -> tuple[Space, ...]:
        """The legal next steps."""
        return next_steps(self._setting, group, group.route)

    def plot(self, group: Group, route: Sequence[Space] | Destination, order: Order | None = None) -> None:
        self.type(plot_line(group.name, route, order or group.order))

    def way_to(self, group: Group, space: Space) -> Sequence[Space] | Destination:
        """The steps plotted by hand, carried on to the space. Beyond this turn's reach it is a destination.

        If no legal way gets there, `plot` will refuse this with the reason.
        """
        by_hand = () if group.destination and space not in self.offers(group) else group.route
        routes = [by_hand]
        for route in routes:
            for near in next_steps(self._setting, group, route):
                if near == space:
                    return (*route, near)
                routes.append((*route, near))
        if group.destination:
            pace = group.destination.pace and pace_of(self._setting, group)
            return group.destination if space == group.destination.to else Destination(space, pace=pace)
        direct = self._setting.board.route(group.at, space) or ()
        sprints = not group.is_surface and group.mode is Mode.SPRINTING
        via = () if direct[: len(by_hand)] == by_hand else by_hand
        return Destination(space, via, len(by_hand) if sprints else None)

    def example(self, group: Group) -> list[Space]:
        """A legal route towards the enemy, to show how one is typed."""
        setting, route = self._setting, list[Space]()
        while new := [step for step in next_steps(setting, group, route) if step not in (group.at, *route)]:
            route.append(min(new, key=lambda step: setting.from_home(setting.enemy(self.seat), step)))
        return route


class ReplotDraft(Draft[dict[str, Space | None]]):
    """The new last step wanted for each group. Choosing before the rolls saves a second visit."""

    match: CampaignMatch

    def __init__(self, match: CampaignMatch, question: ReplotOffer | NewStep) -> None:
        groups = (question.group,) if isinstance(question, NewStep) else question.groups
        self.question, self._fleet = question, match.view(question.seat).fleet
        self.steps = {group.name: NewStep(question.seat, match.setting, group) for group in groups}
        """What each group that may still try would be asked."""
        super().__init__(match, question.seat, {})

    @property
    def fleet(self) -> Fleet:
        return replotted(self._fleet, self.now)

    @property
    def text(self) -> str:
        return "; ".join(f"{answer_name(name)}: {step or 'halt'}" for name, step in self.now.items())

    def parse(self, text: str) -> dict[str, Space | None]:
        wanted = dict(self.now)
        for line in split_lines(text):
            name, _, step = line.rpartition(":")
            if not (question := find_named(name, self.steps)):
                raise Refusal("Pick a group that still has its third step, and has not tried this turn.")
            wanted[question.group.name] = question.read(step)
        return {name: step for name, step in wanted.items() if (step,) != self.steps[name].group.route}

    def offers(self, group: Group) -> tuple[Space, ...]:
        steps = self.steps[group.name].choices[:-1] if group.name in self.steps else ()
        return tuple(step for step in steps if step not in group.route)

    def send(self) -> None:
        question = self.question
        kept = {question.group.name: question.group.route[0]} if isinstance(question, NewStep) else {}
        self.match.replot(self.seat, kept | self.now)
