"""Painting only what has changed gives the pixels of painting everything."""

from random import Random

import pygame
import pytest

from shipwreck.art import theme
from shipwreck.art.shapes import draw_dot, draw_line, draw_outline, draw_polygon
from shipwreck.art.sketch import Sketch, paint
from shipwreck.art.textures import flood
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.easel import Easel
from shipwreck.ui.kit.pen import Pen
from tests.support.window import Window

SIZE = 640, 400


def any_mark(dice):
    box, colour = Box(*(dice.uniform(-40, 400) for _ in range(4))), tuple(dice.randbytes(3))
    spots = [pygame.Vector2(dice.uniform(-40, 680), dice.uniform(-40, 440)) for _ in range(3)]
    size, edge = dice.randrange(12), dice.choice([None, theme.RULE, theme.BRASS])
    mark = dice.choice(
        [
            lambda pen: pen.fill(box, colour, size, edge),
            lambda pen: pen.text(box, "Iceland Gap", theme.TITLE, colour),
            lambda pen: flood(pen.surface, colour, pen.rect(box), pygame.BLEND_RGB_MULT),
            lambda pen: draw_line(pen.surface, spots, colour, size / 2, dash=size % 2 * 5),
            lambda pen: draw_dot(pen.surface, spots[0], size + 1.5, colour),
            lambda pen: draw_polygon(pen.surface, spots, colour),
            lambda pen: draw_outline(pen.surface, pen.rect(box), colour, 2, size),
        ]
    )
    clip = dice.choice([pygame.Rect((0, 0), SIZE), pygame.Rect([dice.randrange(400) for _ in range(4)])])
    return mark, clip


def drawn(ground, marks):
    pen = Pen(ground, 1.25)
    flood(ground, theme.TABLE, ground.get_rect())
    for mark, clip in marks:
        with pen.clipped(clip):
            mark(pen)
    return ground


@pytest.mark.parametrize("seed", range(6))
def test_marks_may_come_go_repeat_and_change_places(seed):
    dice, easel, surface = Random(seed), Easel(), pygame.Surface(SIZE)
    marks = [any_mark(dice) for _ in range(25)]
    for _ in range(40):
        moved = marks.pop(dice.randrange(len(marks)))
        marks.insert(dice.randrange(len(marks)), dice.choice([moved, dice.choice(marks), any_mark(dice)]))
        easel.show(drawn(Sketch(SIZE), marks), surface)
        direct = drawn(pygame.Surface(SIZE), marks)
        same = pygame.image.tobytes(surface, "RGB") == pygame.image.tobytes(direct, "RGB")
        assert same


@pytest.mark.parametrize("radius", [0, 1, 6])
@pytest.mark.parametrize("width", [1, 2, 3])
def test_an_outline_is_the_same_wherever_a_clip_cuts_it(width, radius):
    def outline(clip):
        surface = pygame.Surface((30, 30))
        surface.set_clip(clip)
        draw_outline(surface, pygame.Rect(4, 4, 20, 20), theme.WHITE, width, radius)
        return surface

    whole = outline(None)
    assert (whole.get_at((4, 14)), whole.get_at((4 + width, 14))) == (theme.WHITE, theme.BLACK)
    for cut in range(1, 30):
        for clip in ((0, 0, cut, 30), (cut, 0, 30 - cut, 30), (0, 0, 30, cut), (0, cut, 30, 30 - cut)):
            one, other = (
                pygame.image.tobytes(each.subsurface(clip), "RGB") for each in (whole, outline(clip))
            )
            assert one == other


def test_only_what_has_changed_and_can_be_seen_is_painted():
    easel, surface, painted = Easel(), pygame.Surface(SIZE), []

    def note(surface, name):
        painted.append((name, tuple(surface.get_clip())))

    for die in (10, 30):
        painted.clear()
        sketch, tray = Sketch(SIZE), pygame.Rect(0, 0, 100, 100)
        paint(sketch, sketch.get_rect(), note, "table")
        paint(sketch, tray, note, "tray", solid=tray)
        paint(sketch, pygame.Rect(die, 10, 30, 30), note, "die")
        paint(sketch, pygame.Rect(300, 0, 100, 100), note, "log")
        easel.show(sketch, surface)
    assert painted == [("tray", (10, 10, 50, 30)), ("die", (30, 10, 30, 30))]


def test_a_window_that_was_covered_is_painted_whole():
    window = Window().wait()
    before = window.pixels
    window.surface.fill("red")
    window.frame(pygame.Event(pygame.WINDOWEXPOSED))
    same = window.pixels == before
    assert same
