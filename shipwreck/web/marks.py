"""The chart as a picture that every seat may have, and a seat's marks on it, in that picture's pixels."""

import re
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache, partial
from io import BytesIO

from shipwreck.art import fonts, theme
from shipwreck.art.charts.chart import framed_chart
from shipwreck.files.shipped import ASSETS
from shipwreck.play.campaign.situation import latest_reports
from shipwreck.reports.campaign import names
from shipwreck.reports.campaign.chart import draw_counters, liveries
from shipwreck.reports.campaign.journeys import journeys
from shipwreck.reports.campaign.snapshots import changing_snapshots
from shipwreck.reports.pictures import pillow_image
from shipwreck.rules.board import Space
from shipwreck.rules.campaign import events as e
from shipwreck.rules.campaign.intel.enemy_estimate import EnemyEstimate
from shipwreck.rules.campaign.intel.likelihood import shading
from shipwreck.rules.campaign.scoring.missions import mission_goals
from shipwreck.rules.campaign.setting import Setting
from shipwreck.rules.campaign.view import CampaignView
from shipwreck.rules.errors import Unreadable
from shipwreck.rules.events import Entry
from shipwreck.web.forms import Desk

Json = dict[str, object]
Point = tuple[int, int]

_PIXELS_A_SPACE, _FEWEST_PIXELS, _MOST_PIXELS = 130, 1200, 4000
_MOST_SHADED, _NAMED_FROM = 3000, 60


@cache
def _silhouette(picture: str) -> list[str]:
    """Its SVG paths."""
    if picture.startswith("M"):
        return [picture]
    return re.findall(r'\sd="([^"]+)"', (ASSETS / "art" / f"{picture}.svg").read_text("utf-8"))


class PageChart:
    def __init__(self, setting: Setting) -> None:
        layout, self._setting = setting.board.layout, setting
        # Kept, so that each page reads only what is new in the log.
        self._estimates = lru_cache(maxsize=4)(partial(EnemyEstimate, setting))
        pixels = min(_MOST_PIXELS, max(_FEWEST_PIXELS, _PIXELS_A_SPACE * max(layout.columns, layout.rows)))
        surface, self._camera = framed_chart(setting.board, pixels, pixels / 560, liveries(setting))
        if (cell := self._camera.cell) >= _NAMED_FROM:
            # The margins, with their letters and numbers, are out of sight once a phone has zoomed in.
            for space in setting.board.sea:
                name = fonts.render(space, theme.Face.SANS, round(cell * 0.17), theme.SOUNDING)
                surface.blit(name, name.get_rect(center=self._camera.centre(space) - (0, cell * 0.36)))
        draw_counters(surface, self._camera, setting, ())
        pillow_image(surface).convert("RGB").save(file := BytesIO(), "JPEG", quality=88)
        self.picture, self._size = file.getvalue(), surface.size

    def point(self, space: Space) -> Point:
        x, y = self._camera.centre(space)
        return round(x), round(y)

    def points(self, spaces: Iterable[Space]) -> list[Point]:
        return list(map(self.point, spaces))

    def space_at(self, x: float, y: float) -> Space:
        if not (0 <= x <= self._size[0] and 0 <= y <= self._size[1]) or not (
            space := self._camera.space_at((x, y))
        ):
            raise Unreadable("That is off the chart.")
        return space

    def frame(self) -> Json:
        first = next(iter(self._setting.board.cells))
        corners = (corner - self._camera.centre(first) for corner in self._camera.corners(first))
        return {
            "size": self._size,
            "cell": round(self._camera.cell, 1),
            "outline": [(round(x, 1), round(y, 1)) for x, y in corners],
        }

    def _shading(self, view: CampaignView) -> dict[Space, float]:
        estimate = self._estimates(view.seat, tuple(view.fleet.ships))
        estimate.follow(view.log)
        return shading(view, estimate)

    def marks(self, view: CampaignView, desk: Desk) -> Json:
        setting, fleet = view.setting, desk.fleet or view.fleet
        groups = [*fleet.groups, *(group for group in view.groups if group.side != view.seat)]
        weights = (
            sorted(self._shading(view).items(), key=lambda each: -each[1]) if len(view.fleets) == 1 else []
        )
        goals = {at: None for mission in fleet.missions for at in mission_goals(setting, fleet, mission)}
        return {
            **self._counters([e.counter(group, setting.house.speeds) for group in groups]),
            "reports": self._reports(latest_reports(view.log, view.turn)),
            "shading": [(*self.point(at), round(weight, 2)) for at, weight in weights[:_MOST_SHADED]],
            "goals": self.points(goals),
            "tracks": [
                {"side": group.side, "points": self.points(((group.at, *bound.now)[-1], *bound.later))}
                for group, bound in journeys(view, groups)
            ],
            "flights": [
                {"from": self.point(start) if start else None, "to": self.point(end), "caption": caption}
                for start, end, caption in desk.flights
            ],
        }

    def replay(self, view: CampaignView) -> list[Json]:
        """The seat's chart after each phase that changed it."""
        return [
            {
                "title": f"Turn {each.turn} · {names.PHASES[each.phase]}",
                **self._counters(each.counters),
                "reports": self._reports(each.reports),
                "tracks": [{"side": s.side, "points": self.points((s.start, s.end))} for s in each.wakes],
            }
            for each in changing_snapshots(view)
        ]

    def _counters(self, counters: Iterable[e.Counter]) -> Json:
        shown = [
            {
                "side": each.side,
                "name": each.name,
                "at": self.point(each.at),
                "route": self.points(each.route),
                "silhouette": _silhouette(each.picture),
                "damage": each.damage.level,
            }
            for each in counters
        ]
        return {"counters": shown}

    def _reports(self, reports: Mapping[Space, Entry]) -> list[Json]:
        def report(at: Space, turn: int, event: object) -> Json:
            sign, source, bearing = "?", "air", None
            match event:
                case e.Searched(found=False) | e.FoundNothing():
                    sign, source = "∅", "empty"
                case e.Sighted(surface=afloat):
                    source = "seen" if afloat else "sonar"
                case e.StrikeBegan(raid=raid):
                    sign, source, bearing = "×", "strike", 45 * list(type(raid.bearing)).index(raid.bearing)
                case e.BattleBegan():
                    sign, source = "×", "battle"
            return {
                "at": self.point(at),
                "sign": sign,
                "caption": f"turn {turn}, {source}",
                "bearing": bearing,
            }

        return [report(at, turn, event) for at, (turn, _, event) in reports.items()]
