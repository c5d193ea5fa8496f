"""Charts as PNG files. No display is needed."""

from io import BytesIO
from pathlib import Path

import pygame

from shipwreck.art import theme
from shipwreck.art.camera import Camera
from shipwreck.art.chart import chart_picture, draw_chart
from shipwreck.files.writing import write_whole
from shipwreck.reports.campaign.chart import draw_counters, draw_reports, latest_reports, liveries
from shipwreck.rules.board import Board
from shipwreck.rules.campaign.events import counter
from shipwreck.rules.campaign.view import CampaignView

_PIXELS = 1200


def _write_png(picture: pygame.Surface, path: Path) -> None:
    data = BytesIO()
    pygame.image.save(picture, data, "png")
    write_whole(path, data.getvalue())


def write_board_png(board: Board, path: Path) -> None:
    _write_png(chart_picture(board, _PIXELS), path)


def write_view_png(view: CampaignView, path: Path) -> None:
    setting, surface = view.setting, pygame.Surface((_PIXELS, _PIXELS))
    surface.fill(theme.PAPER)
    camera = Camera(setting.board)
    camera.frame(surface.get_rect(), _PIXELS / 720)
    draw_chart(surface, camera, liveries(setting))
    draw_reports(surface, camera, setting, latest_reports(view.log, view.turn), view.turn)
    draw_counters(surface, camera, setting, [counter(group, setting.house.speeds) for group in view.groups])
    _write_png(surface, path)
