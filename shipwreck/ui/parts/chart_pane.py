"""A chart that can be zoomed, panned and pointed at, by mouse or by keys."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

import pygame
from attrs import frozen

from shipwreck.art import theme
from shipwreck.art.charts.camera import Camera, size_of
from shipwreck.art.charts.chart import draw_chart, overview
from shipwreck.art.charts.marks import draw_cursor
from shipwreck.art.charts.tile_cache import Layer
from shipwreck.art.shapes import draw_dot, draw_outline
from shipwreck.art.theme import Livery
from shipwreck.rules.board import Board, Space, space_name
from shipwreck.rules.zones import Chart, ZoneChart
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Action, Canvas, Control
from shipwreck.ui.kit.keys import ARROWS
from shipwreck.ui.kit.widgets import chip

CHART = "chart"
_ZOOM = 1.5
_SLACK = 6
_GLIDE = 0.25
"""Seconds in which a glide would be over, if it did not slow down."""
Pos = tuple[int, int]
Marks = Callable[[Camera], object]


@frozen
class ChartHandlers:
    """What a scene does with the chart."""

    click: Callable[[Space, Pos | None], object] = lambda space, pos: None
    """The position is None when the space was chosen by keys."""
    grab: Callable[[Pos], bool] = lambda pos: False
    """Says whether a drag that starts here moves a piece rather than the chart."""
    drag: Callable[[Space], object] = lambda space: None


def _next_space(board: Board, space: Space, way: Pos) -> Space:
    column, row = (start + step for start, step in zip(board.cells[space], way, strict=True))
    beside = 0 <= column < board.layout.columns and 0 <= row < board.layout.rows
    return space_name(column, row) if beside else space


def _next_zone(chart: ZoneChart, name: str, way: Pos) -> str:
    """The nearest zone that way, even across land. Lying to one side counts against it."""
    steps = {zone.name: pygame.Vector2(zone.centre) - chart.centre(name) for zone in chart.zones}
    ahead = [other for other, step in steps.items() if step.dot(way) > abs(step.cross(way)) / 2]
    return min(ahead, key=lambda other: steps[other].length() + abs(steps[other].cross(way)), default=name)


def zoom_together(ui: Canvas) -> None:
    """Any chart's + or − works them all, so that one key serves several charts."""
    for sign in "−+":
        chips = [control for id, control in ui.controls.items() if id.startswith(f"Zoom {sign}")]
        presses = [each.press for each in chips if each.press]
        for each in chips:
            each.press, each.shortcut = partial(_press_all, presses), each.shortcut * (each is chips[0])


def _press_all(presses: Sequence[Action]) -> None:
    for press in presses:
        press()


class ChartPane:
    def __init__(self, board: Chart) -> None:
        self.camera = Camera(board)
        self.cursor: Space = board.sea[len(board.sea) // 2]
        self._hovered: Space | None = None
        self._pressed: Pos = (0, 0)
        self._dragging = self._carrying = self._following = False

    @property
    def _panning(self) -> bool:
        return self._dragging and not self._carrying

    def draw(
        self,
        ui: Canvas,
        box: Box,
        marks: Marks = lambda camera: None,
        liveries: Mapping[str, Livery] | None = None,
        handlers: ChartHandlers | None = None,
        overprint: Layer | None = None,
        light: theme.Colour | None = None,
    ) -> None:
        """Draws the chart and adds its controls. `marks` draws on the water, and `light` tints it."""
        camera = self.camera
        camera.frame(ui.rect(box), ui.scale)
        draw_chart(ui.surface, camera, liveries or {}, overprint, light)
        water = Box(*(edge / ui.scale for edge in camera.water))
        control = Control(
            CHART,
            water,
            on_key=partial(self._key, handlers or ChartHandlers()),
            on_mouse=partial(self._mouse, handlers or ChartHandlers()),
            on_hover=self._hover if handlers else None,
            on_wheel=lambda notches, pos: camera.zoom_by(_ZOOM ** max(-1, min(1, notches)), pos),
        )
        pointed = self.cursor if ui.is_focused(ui.add(control)) else self._hovered if handlers else None
        with ui.clipped(camera.water):
            if pointed:
                draw_cursor(ui.surface, camera, pointed)
            marks(camera)
        # In the corners of the margin, where they hide nothing.
        for label, key, x, factor in (
            ("−", "Ctrl+-", water.x - 26, 1 / _ZOOM),
            ("+", "Ctrl++", water.x + water.w + 2, _ZOOM),
        ):
            corner = Box(x, water.y + water.h + 2, 24, 24)
            chip(ui, corner, label, False, partial(camera.zoom_by, factor), f"Zoom {label}", key)

    def follow(self, space: Space, seconds: float) -> None:
        """Glides the space back to the middle once it nears the edge, so that the chart seldom moves."""
        camera, water = self.camera, self.camera.water
        at = camera.centre(space)
        if self._following or not water.inflate(-water.w // 4, -water.h // 4).collidepoint(at):
            way = water.center - at
            camera.pan(*way * min(1, seconds / _GLIDE))
            moved = camera.centre(space).distance_to(at)
            self._following = moved > 0 and way.length() > water.w / 16

    def close_in(self, *spaces: Space) -> None:
        """Zoom in a little, on the middle of these spaces."""
        camera = self.camera
        camera.zoom_by(_ZOOM)
        camera.pan(*(camera.water.center - sum(map(camera.centre, spaces), pygame.Vector2()) / len(spaces)))

    def draw_overview(self, ui: Canvas, marked: Space) -> None:
        """While zoomed in, the whole chart in a corner. A click on it goes there."""
        camera = self.camera
        if camera.zoom <= 1:
            return
        small = overview(camera.chart, ui.px(130))
        rect = small.get_rect(bottomright=camera.water.inflate(-ui.px(12), -ui.px(12)).bottomright)
        shrink = rect.w / size_of(camera.chart)[0]
        seen = pygame.Rect([edge * shrink / camera.view.unit for edge in camera.view.area]).move(rect.topleft)
        ui.surface.blit(small, rect)
        draw_outline(ui.surface, rect, theme.CHART_INK, ui.px(1))
        draw_outline(ui.surface, seen.clip(rect), theme.BRASS_DARK, ui.px(2))
        spot = pygame.Vector2(camera.chart.centre(marked)) * shrink + rect.topleft
        draw_dot(ui.surface, spot, ui.px(3), theme.BLUE.dark)

        def go(event: pygame.Event) -> None:
            area = pygame.Rect(camera.view.area)
            camera.pan(
                *(area.center - (pygame.Vector2(event.pos) - rect.topleft) * camera.view.unit / shrink)
            )

        ui.add(Control("overview", Box(*(edge / ui.scale for edge in rect)), on_mouse=go, takes_focus=False))

    def _hover(self, pos: Pos | None) -> bool:
        before, self._hovered = (
            self._hovered,
            self.camera.space_at(pos) if pos and not self._panning else None,
        )
        return before != self._hovered

    def _key(self, handlers: ChartHandlers, key: str) -> bool:
        chart = self.camera.chart
        if key in ARROWS:
            if isinstance(chart, ZoneChart):
                self.cursor = _next_zone(chart, self.cursor, ARROWS[key])
            else:
                self.cursor = _next_space(chart, self.cursor, ARROWS[key])
            self.camera.reveal(self.cursor)
        elif key in ("+", "-"):
            self.camera.zoom_by(_ZOOM if key == "+" else 1 / _ZOOM)
        elif key == "Space":
            handlers.click(self.cursor, None)
        return key in (*ARROWS, "+", "-", "Space")

    def _mouse(self, handlers: ChartHandlers, event: pygame.Event) -> None:
        space = None if self._panning else self.camera.space_at(event.pos)
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._pressed, self._dragging = event.pos, False
        elif event.type == pygame.MOUSEBUTTONUP:
            if space and not self._dragging and event.button == pygame.BUTTON_LEFT:
                self.cursor = space
                handlers.click(space, event.pos)
            self._dragging = False
        elif (
            self._dragging
            or pygame.Vector2(event.pos).distance_to(self._pressed) > _SLACK * self.camera.scale
        ):
            if not self._dragging:
                self._dragging, self._carrying = True, bool(event.buttons[0]) and handlers.grab(self._pressed)
            if not self._carrying:
                self.camera.pan(*event.rel)
            elif space:
                handlers.drag(space)
