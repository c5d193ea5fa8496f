"""The chart as it stood at earlier moments, drawn from a seat's log."""

from collections.abc import Iterator, Mapping
from functools import partial

import pygame
from attrs import evolve, frozen

from shipwreck.art.charts.chart import framed_chart
from shipwreck.art.shapes import draw_dot, draw_line
from shipwreck.play.campaign.situation import Counters, latest_reports, update_counters
from shipwreck.reports.account import Figure
from shipwreck.reports.campaign import names
from shipwreck.reports.campaign.chart import (
    draw_counters,
    drawing_reports,
    liveries,
)
from shipwreck.rules.board import Space
from shipwreck.rules.campaign import events as e
from shipwreck.rules.campaign.phases import Phase
from shipwreck.rules.campaign.setting import Setting
from shipwreck.rules.campaign.view import CampaignView
from shipwreck.rules.events import Entry


@frozen
class Snapshot:
    """A seat's chart at the end of a phase."""

    turn: int
    phase: Phase
    counters: tuple[e.Counter, ...]
    wakes: tuple[e.Stepped, ...]
    """The turn's steps so far."""
    reports: Mapping[Space, Entry]


def snapshots(view: CampaignView) -> Iterator[Snapshot]:
    counters: Counters = {}
    wakes: list[e.Stepped] = []
    turn, phase = 1, Phase.MISSIONS

    def snapshot(read: int) -> Snapshot:
        reports = latest_reports(view.log[:read], turn)
        return Snapshot(turn, phase, tuple(counters.values()), tuple(wakes), reports)

    for read, (when, _, event) in enumerate(view.log):
        if isinstance(event, e.PhaseBegan):
            yield snapshot(read)
            wakes = wakes if when == turn else []
            turn, phase = when, event.phase
        elif isinstance(event, e.Stepped):
            wakes.append(event)
        update_counters(counters, event)
    yield snapshot(len(view.log))


def draw_snapshot(setting: Setting, snapshot: Snapshot, pixels: int) -> pygame.Surface:
    colours = liveries(setting)
    surface, camera = framed_chart(setting.board, pixels, pixels / 720, colours)
    for step in snapshot.wakes:
        ends = [camera.centre(step.start), camera.centre(step.end)]
        draw_line(surface, ends, colours[step.side].colour, 3 * camera.scale)
        draw_dot(surface, ends[0], 4 * camera.scale, colours[step.side].colour)
    with drawing_reports(surface, camera, setting, snapshot.reports, snapshot.turn, snapshot.counters):
        draw_counters(surface, camera, setting, snapshot.counters)
    return surface


def changing_snapshots(view: CampaignView) -> list[Snapshot]:
    """One for each phase that changed the seat's chart, and one for the end."""
    every, shown = list(snapshots(view)), list[Snapshot]()
    for snapshot in every[:-1]:
        blank = not (snapshot.counters or snapshot.reports)
        if not blank and (
            not shown or evolve(shown[-1], turn=snapshot.turn, phase=snapshot.phase) != snapshot
        ):
            shown.append(snapshot)
    return [*shown, every[-1]]


def gif_frames(view: CampaignView) -> list[Figure]:
    return [
        Figure(
            f"Turn {snapshot.turn} of {view.setting.turns} · {names.PHASES[snapshot.phase]}",
            partial(draw_snapshot, view.setting, snapshot),
        )
        for snapshot in changing_snapshots(view)
    ]
