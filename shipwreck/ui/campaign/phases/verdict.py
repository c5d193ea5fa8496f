"""A beat's sentences, and at a meeting the contact table with its cells lit."""

from shipwreck.art import theme
from shipwreck.reports.campaign.chart import liveries
from shipwreck.reports.campaign.verdicts import COLUMNS, NO, SHIPS, Verdict, table_cell
from shipwreck.reports.words import capital
from shipwreck.rules.campaign.movement.profiles import Profile
from shipwreck.rules.campaign.setting import Setting
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas

_ROW, _TABLE_WIDTH, _LABEL = 18, 350, 66
_TINY = theme.Style(theme.Face.SANS, 12)
VERDICT_HEIGHT = _ROW * (len(Profile) + 1) + 2 * theme.S + 12


def draw_verdict(ui: Canvas, box: Box, setting: Setting, said: Verdict, id: str = "verdict") -> None:
    ui.fill(box, theme.PAPER)
    room = box.inset(theme.M, theme.S)
    if said.lit:
        _draw_table(ui, room.right(min(_TABLE_WIDTH, room.w * 0.62), theme.S), setting, said)
    with ui.scrolling(id, room) as page:
        ui.paragraph(page, said.title, theme.CARD_TITLE if said.lit else theme.HEADING, theme.INK, gap=2)
        ui.paragraph(page, said.text, theme.SMALL if said.lit else theme.BODY, theme.INK, gap=0)


def _draw_table(ui: Canvas, box: Box, setting: Setting, said: Verdict) -> None:
    colours = liveries(setting)
    ui.text(
        box.top(14), "Does this row find…  (“enters”: only what enters its space)", _TINY, theme.FADED_INK
    )
    head = box.top(_ROW)
    head.left(_LABEL)
    for column, cell in zip(COLUMNS, head.columns(len(COLUMNS)), strict=True):
        ui.text(cell, "ships" if column is SHIPS else column, _TINY, theme.INK, "centre")
    for profile in Profile:
        row, lit = box.top(_ROW), [each for each in said.lit if each.row is profile]
        ui.fill(row.inset(0, 0.5), theme.CARD_EDGE if lit else theme.IVORY, 0)
        ui.text(row.left(_LABEL).inset(2, 0), capital(profile), _TINY, theme.INK)
        for column, cell in zip(COLUMNS, row.columns(len(COLUMNS)), strict=True):
            word = table_cell(setting.options, profile, column)
            if sides := list(dict.fromkeys(each.side for each in lit if each.column is column)):
                for side, part in zip(sides, cell.columns(len(sides)), strict=True):
                    ui.fill(part, colours[side].dark, 0)
                ui.text(cell, word.upper(), theme.CAPTION, theme.WHITE, "centre")
            else:
                ui.text(cell, "–" if word == NO else word, _TINY, theme.FADED_INK, "centre")
