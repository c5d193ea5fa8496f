"""The squadron's ships, and its clocks."""

from collections.abc import Callable
from functools import partial

from shipwreck.art import theme
from shipwreck.art.counters import silhouette
from shipwreck.art.theme import Colour
from shipwreck.reports.words import capital, counted
from shipwreck.rules.cruise.house import House
from shipwreck.rules.cruise.squadron import QUALITIES, Ship, Status
from shipwreck.rules.cruise.state import Standing
from shipwreck.rules.cruise.tables import SCURVY_ABOVE
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.kit.pen import Pen
from shipwreck.ui.kit.widgets import caption, gauge, titled


def draw_hull(ui: Pen, row: Box, ship: Ship, whole: Colour, broken: Colour) -> None:
    """A pip for each hit that she can take. Those that she has taken are crosses."""
    for pip in range(ship.rate.hull):
        spot = row.left(10).centred(7, 7)
        if pip < ship.rate.hull - ship.damage:
            ui.fill(spot, whole, 2)
        else:
            ui.text(spot.inset(-3), "×", theme.CAPTION, broken, "centre")


def draw_squadron(
    ui: Canvas, room: Box, standing: Standing, house: House, open_rule: Callable[[str], object]
) -> None:
    caption(ui, room, "The squadron")
    for ship in standing.ships:
        ready = ship.status is Status.READY
        with ui.card(f"Ship {ship.name}", room, theme.PANEL, press=partial(open_rule, "squadron")) as card:
            row, ink = card.top(38), theme.TEXT if ready else theme.MUTED
            ui.picture(
                silhouette(ship.rate.picture, ui.px(44), ink if ready else theme.RULE), row.left(44, theme.S)
            )
            state = (
                capital(QUALITIES[ship.quality])
                if ready
                else "Lost"
                if ship.status is Status.LOST
                else "Not ready"
            )
            titled(
                ui, row.top(20), ship.name, state, theme.STRONG, ink, theme.MUTED if ready else theme.WARNING
            )
            if ready:
                draw_hull(ui, row, ship, theme.BLUE.pale, theme.WARNING)
                crews = counted(ship.prize_crews, "prize crew") if ship.prize_crews else ""
                ui.text(row, crews, theme.SMALL, theme.WARNING, "right")
    _note(ui, room, "A pip is a hit that she can take.")
    scurvy = f" · scurvy {standing.scurvy}" * bool(standing.scurvy)
    most = 2 * SCURVY_ABOVE
    gauge(
        ui,
        room,
        "Seatime",
        f"{standing.seatime}{scurvy}",
        standing.seatime / most,
        standing.seatime > SCURVY_ABOVE,
        0.5,
    )
    _note(ui, room, f"Since resupply. Scurvy risk above {SCURVY_ABOVE}.")
    late = standing.calendar >= house.calendar * 0.8
    gauge(
        ui,
        room,
        "Calendar",
        f"{standing.calendar} of {house.calendar}",
        standing.calendar / house.calendar,
        late,
    )
    _note(ui, room, f"Sea and port. The season ends at {house.calendar}.")


def _note(ui: Canvas, room: Box, text: str) -> None:
    ui.paragraph(room, text, theme.SMALL, theme.MUTED, gap=theme.XS)
