"""Counters, names and reports that share a space leave one another readable."""

from itertools import combinations

import pygame
import pytest

from shipwreck.art import fonts
from shipwreck.art.charts import marks
from shipwreck.art.charts.chart import framed_chart, lane_name
from shipwreck.art.tags import tag
from shipwreck.reports.campaign.chart import draw_counters, drawing_reports, liveries
from shipwreck.rules.campaign import events as e
from shipwreck.rules.events import Entry
from tests.support.campaign import new_game


@pytest.mark.parametrize("space", ["B1", "E5", "F10", "A10"])
@pytest.mark.parametrize("count", [1, 2, 4, 7])
def test_a_stack_hides_no_lane_name_and_no_report(space, count, monkeypatch):
    view = new_game({f"Group{n} {space}": f"Ship{n}" for n in range(count)}).view("blue")
    setting, colours = view.setting, liveries(view.setting)
    counters = [e.counter(group, setting.house.speeds) for group in view.groups]
    surface, camera = framed_chart(setting.board, 620, 1, colours)
    pasted, paste = [], marks.paste
    monkeypatch.setattr(marks, "paste", lambda *given: pasted.append(given[1:3]) or paste(*given))
    report = Entry(1, "blue", e.Searched("blue", space, True))
    with drawing_reports(surface, camera, setting, {space: report}, 1, counters):
        cards = draw_counters(surface, camera, setting, counters, ("blue", "Group0"))

    names = [lane_name(camera.view, lane, colours[lane.side]) for lane in setting.board.lanes]
    words = [(name, place.move(camera.water.topleft)) for name, place in names]
    assert pasted[-1][0] is tag("turn 1, air", 11, colours["red"].dark, 110)
    words.append(pasted[-1])
    for picture, place in words:
        expected = surface.subsurface(place).copy()
        expected.blit(picture)
        alike = pygame.mask.from_threshold(surface.subsurface(place), 0, (70, 70, 70), expected)
        assert alike.count() >= 0.97 * place.w * place.h
        assert place.collidelist([card.inflate(-card.w // 3, -card.h // 3) for card in cards.values()]) < 0


@pytest.mark.parametrize("count", [3, 4, 5])
def test_a_stack_shows_every_name_whole_on_the_smallest_window(count, monkeypatch):
    names = ["Convoy", "Landing", "Charlie", "Alpha", "Shark"][:count]
    view = new_game({f"{name} E5": f"Ship{name}" for name in names}).view("blue")
    setting, written, render = view.setting, [], fonts.render
    surface, camera = framed_chart(setting.board, 636, 1, liveries(setting))
    monkeypatch.setattr(fonts, "render", lambda text, *rest: written.append(text) or render(text, *rest))
    cards = draw_counters(surface, camera, setting, e.counters(view.fleet, setting.house.speeds))
    assert set(names) <= set(written)
    assert not any(one.colliderect(other) for one, other in combinations(cards.values(), 2))
