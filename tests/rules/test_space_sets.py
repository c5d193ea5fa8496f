from random import Random

import pytest

from shipwreck.rules.board import Board, Grid, Layout, Terrain
from shipwreck.rules.space_sets import space_sets


@pytest.mark.parametrize("seed", range(60))
def test_steps_and_distances_agree_with_the_board(seed):
    dice = Random(seed)
    grid, columns, rows = dice.choice(list(Grid)), dice.randint(1, 9), dice.randint(1, 9)
    layout = Layout(grid, columns, rows, stagger_axis=dice.choice("xy"), stagger_odd=dice.random() < 0.5)
    terrain = (Terrain.DEEP, *dice.choices(list(Terrain), k=columns * rows - 1))
    board = Board(layout, terrain, diagonals=dice.random() < 0.5)
    sets, starts = space_sets(board), dice.choices(board.sea, k=2)
    for space in board.cells:
        assert sets.spaces(sets.step(sets.bit(space))) == set(board.neighbours[space])
    found, walked = sets.distances(starts, 999), board.distances(starts)
    assert [found[space] for space in board.cells] == [walked.get(space, 999) for space in board.cells]
