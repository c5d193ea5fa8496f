"""Choosing the targets, and how many torpedoes go at each from the bow and the stern."""

from collections.abc import Sequence
from functools import partial

from shipwreck.art import theme
from shipwreck.play.patrol.action import Quarry
from shipwreck.play.patrol.spread import Spread
from shipwreck.reports.patrol.attack_prose import ship_name
from shipwreck.reports.words import capital, counted, percent
from shipwreck.rules.patrol.house import House
from shipwreck.rules.patrol.tactics.questions import Choice, Firing, Odds
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas, Control
from shipwreck.ui.kit.widgets import MAIN_HEIGHT, button, caption, stepper, titled
from shipwreck.ui.patrol.attack.cards import Say
from shipwreck.ui.patrol.attack.picture import Aim

_STEPPER = 104


def _worth(odds: Odds) -> str:
    return f"Sink {percent(odds.sinks)}"


class Tubes:
    def __init__(self, question: Firing, house: House, say: Say) -> None:
        self._question, self._say, self._spread = question, say, Spread(question, house)
        self._ships = question.scene.sighting.ships
        self._ends = [stern for stern in (False, True) if self._spread.tubes(stern)]

    def aim(self, afloat: Sequence[Quarry]) -> Aim:
        """A click on a ship gives her one more bow tube, or frees them if she has them all."""
        spread = self._spread

        def add(ship: Quarry) -> None:
            number = afloat.index(ship)
            spread.aim(number, False, (spread.count(number, False) + 1) % (spread.tubes(False) + 1))

        return Aim(
            {ship: spread.count(n, False) + spread.count(n, True) for n, ship in enumerate(afloat)}, add
        )

    def draw(self, ui: Canvas, room: Box) -> None:
        spread, odds = self._spread, self._spread.odds
        fired = sum(shot.torpedoes for shot in spread.shots)
        fire = partial(self._say, spread.text) if fired else None
        label = (
            f"Fire {fired}, and keep {self._question.scene.boat.torpedoes - fired}"
            if fired
            else "Choose a target"
        )
        button(ui, room.bottom(MAIN_HEIGHT, theme.XS), label, fire, main=True)
        worth = f"{int(round(odds.tons, -2)):,} tons on average"
        titled(ui, room.bottom(26, theme.XS), _worth(odds), worth, theme.LABEL, theme.BLUE.pale, theme.TEXT)
        with ui.scrolling("choices", room) as page:
            self._draw_targets(ui, page)
            caption(ui, page, "The usual spreads")
            for number, option in enumerate(self._question.options, 1):
                self._draw_spread(ui, page.top(27, 2), option, str(number))

    def _draw_targets(self, ui: Canvas, page: Box) -> None:
        spread = self._spread
        with ui.card("Targets", page, theme.PANEL) as card:
            head = card.top(20)
            for stern in reversed(self._ends):
                title = "STERN, LESS SURE" if stern else "BOW TUBES"
                ui.text(
                    head.right(_STEPPER + theme.XS).inset(-6, 0), title, theme.CAPTION, theme.MUTED, "centre"
                )
            for number, ship in enumerate(self._ships):
                row = card.top(36)
                for stern in reversed(self._ends):
                    id = f"{'Stern' if stern else 'Bow'} at ship {number + 1}"
                    box, change = (
                        row.right(_STEPPER, theme.XS).inset(0, 4),
                        partial(spread.aim, number, stern),
                    )
                    stepper(ui, box, id, spread.count(number, stern), spread.tubes(stern), change)
                ui.text(row.top(18), capital(ship.type.called or ship.type.name), theme.STRONG)
                ui.text(
                    row, f"{counted(ship.type.hits - ship.hits, 'hit')} to sink", theme.SMALL, theme.MUTED
                )

    def _draw_spread(self, ui: Canvas, row: Box, option: Choice, key: str) -> None:
        """A click loads it. The one that leaves the target to the die has nothing to load, and fires."""
        press = partial(self._spread.load, option.shots) if option.shots else partial(self._say, option.text)
        lit = ui.is_hovered(ui.add(Control(option.label, row, press, key)))
        chosen = bool(option.shots) and set(option.shots) == set(self._spread.shots)
        ui.fill(row, theme.PAPER if chosen else theme.HOVER if lit else theme.PANEL, 6)
        ink, inner = theme.INK if chosen else theme.TEXT, row.inset(theme.S, 0)
        ui.text(inner.left(16), key, theme.CAPTION, theme.INK if chosen else theme.MUTED)
        names = [ship_name(ship.type).removesuffix(" Maru") for ship in self._ships]
        said = ", ".join(
            f"{shot.torpedoes}{' stern' * shot.stern} at {names[shot.ship]}" for shot in option.shots
        )
        titled(
            ui, inner, said or "Fire now, and let the die pick", _worth(option.odds), theme.SMALL, ink, ink
        )
