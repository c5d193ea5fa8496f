"""What the desks for searches and for air orders share: the squadrons' cards, and their reach."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import partial

from shipwreck.art import theme
from shipwreck.art.charts.air_marks import draw_reach
from shipwreck.art.charts.camera import Camera
from shipwreck.reports.campaign import air
from shipwreck.reports.words import capital
from shipwreck.rules.board import Space
from shipwreck.rules.campaign.air.geometry import within_reach
from shipwreck.rules.campaign.air.readiness import OnDeck
from shipwreck.rules.campaign.view import CampaignView
from shipwreck.ui.campaign.context import CampaignContext
from shipwreck.ui.campaign.desks.desk import Desk
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.kit.widgets import titled

REPEAT = "Repeat last turn's"


class AirDesk(Desk):
    """A desk whose roster is of squadrons. Clicks on the chart are for the one that is `flying`."""

    first_step = searching = True

    def __init__(self, context: CampaignContext, view: CampaignView, decks: Mapping[str, OnDeck]) -> None:
        super().__init__(context, view)
        self.decks = decks
        self.choosable: list[str] = []
        self.flying = ""

    @abstractmethod
    def choose(self, space: Space) -> None: ...

    def fly(self, name: str) -> None:
        self.flying, self.refusal = name, None

    def key(self, name: str) -> bool:
        if name not in ("PgDn", "PgUp") or not self.decks:
            return super().key(name)
        if names := self.choosable:
            now = names.index(self.flying) if self.flying in names else 0
            self.fly(names[(now + (1 if name == "PgDn" else -1)) % len(names)])
        return True

    @contextmanager
    def card(self, ui: Canvas, room: Box, name: str, title: str, state: str) -> Iterator[Box]:
        able, chosen = name in self.choosable, name == self.flying and name in self.choosable
        press = partial(self.fly, name) if able else None
        with ui.card(
            f"Squadron {title}",
            room,
            theme.RAISED if chosen else theme.PANEL,
            theme.BRASS if chosen else None,
            press,
        ) as card:
            ink, note = (theme.TEXT, theme.BRASS) if able else (theme.MUTED, theme.MUTED)
            titled(ui, card.top(22), title, capital(state), theme.STRONG, ink, note)
            if deck := self.decks.get(name):
                ui.paragraph(card, capital(air.numbers_of(deck)), theme.SMALL, theme.MUTED, gap=0)
            yield card

    def draw_under_counters(self, ui: Canvas, camera: Camera) -> None:
        decks = [self.decks[name] for name in self.choosable if name in self.decks]
        reaches = {(deck.at, deck.squadron.reach): False for deck in decks}
        reaches |= {
            (deck.at, deck.squadron.reach): True for deck in decks if deck.squadron.name == self.flying
        }
        furthest = {at: max(reach for base, reach in reaches if base == at) for at, _ in reaches}
        for (at, reach), chosen in sorted(reaches.items(), key=lambda each: each[1]):
            if chosen or reach == furthest[at]:
                spaces = frozenset(within_reach(self.view.setting.board, at, reach))
                draw_reach(ui.surface, camera, spaces, self.context.liveries[self.side], chosen)
