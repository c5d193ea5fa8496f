"""The diagram from which the players set out their miniatures."""

from shipwreck.art import theme
from shipwreck.art.vector import cached_sprite, fill, polygon
from shipwreck.reports.campaign.table_plan import HULL, NEEDLE, NOTHING_IN_SIGHT, Placing, table_plan
from shipwreck.rules.campaign.battle.sheet import BattleSheet
from shipwreck.rules.events import Seat
from shipwreck.ui.campaign.context import CampaignContext
from shipwreck.ui.dialogs.settings import TableScaleDialog
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.kit.pen import Align
from shipwreck.ui.kit.widgets import CHIP_HEIGHT, chip

_ROW, _MODEL = 46, 48
_TALLEST = 4
"""More rows than this share the same height, to leave room for the ships."""


def draw_set_up(ui: Canvas, room: Box, context: CampaignContext, sheet: BattleSheet) -> None:
    """Draws the diagram, and cuts its height off the top of `room`."""
    app = context.app
    plan = table_plan(context.setting, sheet, app.settings)
    box = room.top(CHIP_HEIGHT + 2 * theme.M + _ROW * min(_TALLEST, max(2, plan.rows)), theme.S)
    ui.fill(box, theme.WATER)
    box = box.inset(theme.M, theme.S)
    head = box.top(CHIP_HEIGHT, theme.S)
    scale = f"Scale: {plan.scale}…"
    place = head.right(ui.width(scale, theme.SMALL) + theme.XL, theme.L)
    chip(ui, place, scale, False, lambda: app.open(TableScaleDialog(app)), "Table scale")
    ui.text(head.right(44), "North", theme.SMALL, theme.CHART_INK)
    _draw_shape(ui, head.right(CHIP_HEIGHT, theme.XS), NEEDLE, plan.north, theme.CHART_INK)
    ui.text(head, "SET OUT THE TABLE", theme.CAPTION, theme.CHART_INK)

    width = box.w * 0.34
    for (side, placings), left in zip(plan.ends, (True, False), strict=True):
        _draw_end(ui, box.left(width) if left else box.right(width), context, side, placings, left)
    ruler = box.inset(theme.S, 0).centred(box.w - theme.L, 2)
    ui.fill(ruler, theme.CHART_INK, 0)
    for x in (ruler.x, ruler.x + ruler.w - 2):
        ui.fill(Box(x, box.y + theme.M, 2, box.h - theme.XL), theme.CHART_INK, 0)
    ui.text(Box(ruler.x, ruler.y - 44, ruler.w, 44), plan.distance, theme.TITLE, theme.INK, "centre")
    ui.text(Box(ruler.x, ruler.y + 6, ruler.w, 24), plan.miles, theme.BODY, theme.CHART_INK, "centre")


def _draw_end(
    ui: Canvas, box: Box, context: CampaignContext, side: Seat, placings: tuple[Placing, ...], left: bool
) -> None:
    livery, name = context.liveries[side], context.setting.side(side).name
    align: Align = "right" if left else "left"
    height = min(_ROW, box.h / max(1, len(placings)))
    rows = box.centred(box.w, height * max(1, len(placings)))
    if not placings:
        ui.text(rows.top(22), name, theme.STRONG, livery.dark, align)
        ui.paragraph(rows, NOTHING_IN_SIGHT, theme.SMALL, theme.CHART_INK, align=align)
    for placing in placings:
        row = rows.top(height)
        model = row.right(_MODEL, theme.S) if left else row.left(_MODEL, theme.S)
        _draw_shape(ui, model, HULL, placing.direction, livery.dark)
        if height == _ROW:
            heading = f"Heading {placing.heading}: {name}"
            ui.text(row.bottom(22), heading, theme.BODY, theme.CHART_INK, align)
        title = placing.groups if height == _ROW else f"{placing.heading}: {placing.groups}"
        ui.text(row, title, theme.STRONG, livery.dark, align)


def _draw_shape(
    ui: Canvas, box: Box, outline: tuple[complex, ...], direction: complex, colour: theme.Colour
) -> None:
    shape = fill(polygon(corner * direction for corner in outline), colour)
    ui.picture(cached_sprite(ui.px(min(box.w, box.h) * 0.46), 1.1, shape), box)
