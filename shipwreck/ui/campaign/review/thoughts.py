"""After the game: what a computer admiral believed and meant to do each turn, beside the truth."""

from functools import partial

from shipwreck.art import theme
from shipwreck.art.charts.camera import Camera
from shipwreck.art.charts.marks import draw_shading
from shipwreck.reports.campaign.chart import draw_counters
from shipwreck.rules.campaign.events import Considered, Plotted
from shipwreck.rules.events import PUBLIC, Seat
from shipwreck.ui.campaign.context import CampaignContext
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.kit.scene import Scene
from shipwreck.ui.kit.widgets import BUTTON_HEIGHT, MAIN_HEIGHT, button, caption
from shipwreck.ui.parts.bar import draw_bar, flanks


class Thoughts(Scene):
    def __init__(self, context: CampaignContext, side: Seat) -> None:
        super().__init__()
        self.context, self.side, self.turn = context, side, 1
        self._log = context.match.view(PUBLIC).log

    def draw(self, ui: Canvas) -> None:
        context, setting = self.context, self.context.setting
        events = [entry.event for entry in self._log if entry.turn == self.turn]
        thoughts = next((e for e in events if isinstance(e, Considered) and e.side == self.side), None)
        counters = [counter for event in events if isinstance(event, Plotted) for counter in event.counters]
        room = draw_bar(
            ui, "All revealed", None, f"Turn {self.turn} of {setting.turns}", "", context.app.close, back=True
        )
        left, right = flanks(room)
        enemy = setting.enemy(self.side)
        ui.paragraph(left, f"What {context.name(self.side)} thought", theme.TITLE)
        text = f"Shaded: where it believed {context.name(enemy)} to be. The counters and plots are the truth."
        ui.paragraph(left, text, colour=theme.MUTED)

        def mark(camera: Camera) -> None:
            beliefs = dict(thoughts.beliefs if thoughts else ())
            likeliest = max(beliefs.values(), default=0) or 1
            draw_shading(ui.surface, camera, {at: p / likeliest for at, p in beliefs.items()})
            draw_counters(ui.surface, camera, setting, counters)

        context.charts[PUBLIC].draw(ui, room, mark, context.liveries)
        button(ui, right.bottom(MAIN_HEIGHT, theme.S), "Back to the score", context.app.close, main=True)
        boxes = right.bottom(BUTTON_HEIGHT, theme.S).columns(2, theme.S)
        for box, label, key, turn in zip(
            boxes, ("Earlier", "Later"), ("Left", "Right"), (self.turn - 1, self.turn + 1), strict=True
        ):
            button(
                ui,
                box,
                label,
                partial(setattr, self, "turn", turn) if 1 <= turn <= setting.turns else None,
                key,
            )
        with ui.scrolling("intents", right) as page:
            caption(ui, page, "What it meant to do")
            for intent in (thoughts and thoughts.intents) or ["It had no plan."]:
                with ui.card(intent, page, theme.PAPER) as card:
                    ui.paragraph(card, intent, colour=theme.INK, gap=0)
