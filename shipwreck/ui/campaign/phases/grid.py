"""The timeline of a turn: a row for each group, in the order of moving, and a column for each phase."""

from collections.abc import Callable
from functools import partial

from shipwreck.art import theme
from shipwreck.art.theme import Livery
from shipwreck.play.campaign.timeline import Beat, Step, Timeline, Track
from shipwreck.reports.campaign import names
from shipwreck.reports.campaign.chart import liveries
from shipwreck.rules.campaign import events as e
from shipwreck.rules.campaign.phases import Phase
from shipwreck.rules.events import Rolled
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas, Control
from shipwreck.ui.parts.bar import draw_name, short_name

Jump = Callable[[int], object]
ROW, _GAP = 24, 2


def grid_height(timeline: Timeline, now: int) -> float:
    return (len(timeline.beats[now].tracks) + 1) * (ROW + _GAP)


def draw_grid(ui: Canvas, box: Box, timeline: Timeline, now: int, jump: Jump, id: str = "timeline") -> None:
    beat, colours, head = timeline.beats[now], liveries(timeline.setting), box.top(ROW, _GAP)
    with ui.scrolling(id, box) as page:
        head.w = page.w
        for track in timeline.rows(now):
            row = page.top(ROW, _GAP)
            if beat.groups[:1] == (track.key,):
                _follow(ui, id, row, beat.read)
            if ui.shows(ui.rect(row)):
                _draw_row(ui, row, timeline, now, track, colours[track.key[0]], jump)
    label, cells = _columns(head, timeline)
    leader = timeline.first and now and short_name(timeline.setting.side(timeline.first).name)
    ui.text(label.right(38), "Steps", theme.CAPTION, theme.MUTED, "centre")
    ui.text(label, f"First: {leader}" if leader else "Group", theme.CAPTION, theme.MUTED)
    for phase, cell in cells:
        _add_cell(ui, cell, phase, timeline.beat_of(phase), jump)
        ui.fill(cell, theme.PAPER if phase is beat.phase else theme.RAISED, 4)
        ink = theme.INK if phase is beat.phase else theme.TEXT
        ui.text(cell, names.PHASES[phase], theme.CAPTION, ink, "centre")


def _follow(ui: Canvas, id: str, row: Box, read: int) -> None:
    """Scroll to the mover's row, once for each beat, so that the player can still scroll away."""
    if ui.memory.heights.get(id) != read and ui.scroll_state(id).content:
        ui.memory.heights[id] = read
        ui.scroll_state(id).reveal(row)


def _columns(row: Box, timeline: Timeline) -> tuple[Box, list[tuple[Phase, Box]]]:
    label = row.left(max(row.w * 0.3, row.w - 96 * len(timeline.phases)), _GAP)
    return label, list(zip(timeline.phases, row.columns(len(timeline.phases), _GAP), strict=True))


def _add_cell(ui: Canvas, box: Box, id: str, beat: int | None, jump: Jump) -> bool:
    """Says whether the mouse is over it. Keys reach every beat by stepping, so it takes no focus."""
    return beat is not None and ui.is_hovered(
        ui.add(Control(f"Timeline: {id}", box, partial(jump, beat), takes_focus=False))
    )


def _cell_text(steps: list[Step], past: list[Beat]) -> str:
    """A group's steps and meetings in one phase, in their order, and then the steps still to come."""
    words = []
    for beat in past:
        match event := beat.event:
            case e.Stepped():
                words.append("←" * event.retreat + event.end)
            case Rolled():
                words = ["tried"]
            case e.Replotted():
                words = [event.to or "halt"]
            case _ if beat.is_meeting and (mark := "×" if beat.is_battle else "!") not in words[-1:]:
                words.append(mark)
    return " ".join([*words, *(step.to for step in steps if not step.taken)])


def _draw_row(
    ui: Canvas, row: Box, timeline: Timeline, now: int, track: Track, livery: Livery, jump: Jump
) -> None:
    beat = timeline.beats[now]
    label, cells = _columns(row, timeline)
    ui.text(label.right(38), "sunk" if track.gone else str(track.plotted), theme.SMALL, theme.MUTED, "centre")
    ink = theme.BRASS_LIT if track.key in beat.groups else theme.TEXT
    draw_name(ui, label, track.counter.name, livery, theme.SMALL, ink)
    own = [each for each in timeline.beats[: now + 1] if track.key in each.groups]
    for phase, cell in cells:
        id = f"{track.key[0]} {track.key[1]} {phase}"
        hovered = _add_cell(ui, cell, id, timeline.beat_of(phase, track.key, now), jump)
        steps, past = [s for s in track.steps if s.phase is phase], [b for b in own if b.phase is phase]
        if track.key in beat.groups and phase is beat.phase:
            ui.fill(cell, theme.BRASS, 4)
            ink = theme.INK
        elif any(step.taken for step in steps):
            ui.fill(cell, livery.dark, 4, theme.WHITE if hovered else None)
            ink = theme.WHITE
        else:
            ui.fill(cell, theme.HOVER if hovered else theme.PANEL, 4, livery.colour if steps else None)
            ink = livery.pale
        ui.text(cell, _cell_text(steps, past), theme.CAPTION, ink, "centre")
