"""The contact plot against brute force: every enemy group, start and plot, played through the real rules.

The games have one enemy group, but Blue cannot know that. So a candidate need not explain Blue's sightings,
which another group may have caused. It is dropped only if it would have caused a sighting that Blue did not
make: none of that kind, in that space, in that phase. Headings are not compared. Two groups that swap spaces
meet in one or the other, by an order of moving that Blue cannot know, so there a sighting in either counts.
Any surface group may have submarines in company, and leave them behind at the end of a turn.

Everyone avoids battle here. The plot allows for more after a battle than may be possible, never for less.
"""

import random

import pytest
from attrs import evolve

from shipwreck.rules.board import Board, Grid, Heading, Lane, Layout, Terrain
from shipwreck.rules.campaign.events import MovesFirst, PhaseBegan, Replotted, Searched, Sighted, Stepped
from shipwreck.rules.campaign.forces import Fleet, Group, Order
from shipwreck.rules.campaign.game import start
from shipwreck.rules.campaign.intel.enemy_estimate import estimate_enemy
from shipwreck.rules.campaign.movement.sequences import move_on
from shipwreck.rules.campaign.orders.plotting import next_steps, plot_line
from shipwreck.rules.campaign.phases import MOVEMENT, Phase
from shipwreck.rules.campaign.setup.deployment import Deploy
from shipwreck.rules.referee import Referee
from tests.support.campaign import SIDES, play_until, scenario, ship

SURFACE, SUBMARINE = (ship("Kirov"),), (ship("Akula submarine"),)
SUB_SCREEN = next(card for card in SIDES[1].cards if card.forward)
SCREEN = SUB_SCREEN.brings[:1]
PICKETS = ("sonar=0", "sonar=2", "sonar=3", "submarine", "submarine")
SHAPES = (
    (Grid.SQUARE, 1, 9, False),
    (Grid.SQUARE, 2, 6, False),
    (Grid.HEX, 2, 4, False),
    (Grid.SQUARE, 2, 3, True),
)


class Listener(Referee):
    def __init__(self):
        self.told = []

    def roll(self, *_, **__):
        raise AssertionError("Movement rolls no dice.")

    def tell(self, event, audience):
        self.told.append(event)


def small_game(seed, dice):
    grid, columns, rows, diagonals = SHAPES[seed // 2 % len(SHAPES)]
    lanes = (Lane("North", "red", ("A1",)), Lane("South", "blue", (f"A{rows}",)))
    layout = Layout(grid, columns, rows, hex_side=16 * (grid is Grid.HEX))
    chart = Board(layout, (Terrain.DEEP,) * columns * rows, lanes)
    blue = {
        f"{name} {dice.choice(chart.sea[1:])}": f"{name}s {dice.choice(PICKETS)}" for name in ("Fox", "Owl")
    }
    drill = scenario(
        blue,
        {"Grom": dice.choice(["Kirov", "Akula submarine"])},
        chart=chart,
        turns=3,
        movement=("phased", "simultaneous")[seed % 2],
        diagonals=diagonals,
        cruising_finds_cruising=seed % 3 == 0,
    )
    return start(evolve(drill, setting=evolve(drill.setting, placed_start=seed % 5 == 4)), seed)


def candidate(ships, at):
    return Group("Grom", "red", at, ships, Heading.SOUTH, Order.AVOID)


def every_start(state):
    deploy = Deploy("red", state.setting, state.forces[1], evolve(state.fleet("red"), missions=(SUB_SCREEN,)))
    return {
        (ships is SURFACE, at)
        for ships in (SURFACE, SUBMARINE, SCREEN)
        for at in state.setting.board.sea
        if state.setting.placed_start or at in deploy.spaces_for(candidate(ships, at))
    }


def every_route(setting, group, route=()):
    yield route
    for step in next_steps(setting, group, route):
        yield from every_route(setting, group, (*route, step))


def every_plot(state, places):
    for surface, at in places:
        group = candidate(SURFACE if surface else SUBMARINE, at)
        for route in every_route(state.setting, group):
            yield state.with_fleet(Fleet("red", (evolve(group, route=route, plotted=len(route)),)))


def enemy(state):
    return state.fleet("red").groups[0]


def places_of(states):
    return {(enemy(state).is_surface, enemy(state).at) for state in states}


def this_turn(game, turn):
    """Everything that happened, by phase."""
    phases = {}
    for entry in game.view("umpire").log:
        if entry.turn == turn and isinstance(entry.event, PhaseBegan):
            told = phases[entry.event.phase] = []
        elif entry.turn == turn and phases:
            told.append(entry.event)
    return phases


def survivors(states, phase, told):
    """Play one phase with each candidate, and keep those that Blue would have been none the wiser for."""
    seen = {(e.at, e.surface) for e in told if isinstance(e, Sighted) and e.side == "blue"}
    for state in states:
        listener = Listener()
        state = move_on(state, [phase], listener)
        steps = {(e.side, e.group): (e.start, e.end) for e in listener.told if isinstance(e, Stepped)}
        theirs = steps.get(("red", "Grom"), ()) if "impulse" in phase else ()
        if all(
            any(
                (at, e.surface) in seen
                for at in (theirs if steps.get(("blue", e.group)) == theirs[::-1] else [e.at])
            )
            for e in listener.told
            if isinstance(e, Sighted) and e.side == "blue"
        ):
            yield state


def replotted(states):
    for state in states:
        yield state
        if (group := enemy(state)).route:
            # Every other third step was plotted by some other candidate.
            yield state.with_fleet(state.fleet(group.side).with_group(evolve(group, route=())))


def shaded(game):
    known = estimate_enemy(game.view("blue"))
    return {(True, at) for at in known.surface} | {(False, at) for at in known.submarines}


def give_plots(game, dice):
    for side in game.state.seats:
        question = game.asking(side)[0]
        lines = []
        for group in question.fleet.groups:
            steps = dice.randint(0, 3)
            routes = [route for route in every_route(question.setting, group) if len(route) == steps]
            lines.append(plot_line(group.name, dice.choice(routes), Order.AVOID))
        game.answer(side, "\n".join(lines))


@pytest.mark.parametrize("seed", range(2 * len(SHAPES)))
def test_the_shaded_spaces_are_exactly_those_that_some_enemy_group_could_be_in(seed):
    dice = random.Random(seed)
    game = play_until(small_game(seed, dice), "plot")
    setting, places = game.state.setting, every_start(game.state)
    for turn in range(1, setting.turns + 1):
        assert shaded(game) == places
        give_plots(game, dice)
        plotted = game.state
        game.answer(game.asking()[0].seat, dice.choice(["first", "second"]))
        at_the_replot = shaded(game)
        game.answer("red", game.asking("red")[0].choices[-1])
        told = this_turn(play_until(game, "search"), turn)

        first = next(e.side for e in told[Phase.INITIATIVE] if isinstance(e, MovesFirst))
        states = list(every_plot(evolve(plotted, first=first), places))
        for phase in MOVEMENT[setting.options.movement]:
            if phase is not Phase.REPLOT:
                states = list(survivors(states, phase, told[phase]))
                continue
            assert at_the_replot == places_of(states)
            # Blue knows of a re-plot from its public die.
            if any(isinstance(event, Replotted) for event in told[phase]):
                states = list(replotted(states))
        places = places_of(states) | {(False, at) for _, at in places_of(states)}

        assert shaded(game) == places
        if not game.over:
            game.answer("blue", dice.choice(setting.board.sea))
            orders = this_turn(play_until(game, "plot"), turn + 1)[Phase.ORDERS]
            places -= {(True, e.at) for e in orders if isinstance(e, Searched) and not e.found}
