"""What the lookouts see from the bridge: the weather, and any sign that the enemy is roused."""

from datetime import datetime

from shipwreck.art import theme
from shipwreck.art.sea.light import Light
from shipwreck.art.sea.seascape import HORIZON, seascape
from shipwreck.art.sea.ships import draw_ship, profile
from shipwreck.play.patrol.situation import PatrolSituation
from shipwreck.rules.patrol.tactics.terms import Alert, Weather
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Action, Canvas, Control
from shipwreck.ui.kit.widgets import titled

HEIGHT = 96
_WEATHER = {Weather.CLEAR: "Clear", Weather.RAIN: "Rain", Weather.GALE: "Gale"}
_SIGNS = {
    Alert.QUIET: "All seems quiet",
    Alert.AIRCRAFT: "More aircraft",
    Alert.ESCORTS: "More escorts",
    Alert.HUNTERS: "Hunters are out",
}
_ON_THE_HORIZON = {Alert.ESCORTS: ("escort",), Alert.HUNTERS: ("destroyer", "escort")}


def weather_and_signs(shown: PatrolSituation, now: datetime) -> tuple[str, str]:
    """A sign is given with its age, since the enemy's temper may have changed."""
    if not shown.sign:
        return _WEATHER[shown.weather], ""
    when, alert = shown.sign
    return _WEATHER[shown.weather], _SIGNS[alert] + f", {when.day} {when:%b}" * (when.date() != now.date())


def draw_lookout(
    ui: Canvas, box: Box, shown: PatrolSituation, now: datetime, light: Light, open_rule: Action
) -> None:
    ui.add(Control("Lookout", box.inset(), open_rule))
    ui.fill(box, theme.PANEL)
    row, rect = box.bottom(24).inset(theme.M, 0), ui.rect(box)
    alert = shown.sign[1] if shown.sign else Alert.QUIET
    with ui.clipped(rect):
        # The middle of a taller picture, so that the clouds and waves are not tiny.
        level = rect.y + round(rect.h * 0.68)
        ui.surface.blit(seascape((rect.w, rect.h * 2), light), (rect.x, level - round(rect.h * 2 * HORIZON)))
        for number, name in enumerate(_ON_THE_HORIZON.get(alert, ())):
            at = complex(rect.x + rect.w * (0.22 + 0.32 * number), level + ui.px(4))
            draw_ship(ui.surface, name, at, ui.px(74), light, 0.3)
        if alert is not Alert.QUIET:
            plane = profile("flying-boat", ui.px(44), light.hull_at(0.3))
            ui.surface.blit(plane, (rect.x + rect.w * 0.4, rect.y + ui.px(5)))
    ink = theme.MUTED if alert is Alert.QUIET else theme.WARNING
    titled(ui, row, *weather_and_signs(shown, now), theme.CAPTION, theme.TEXT, ink)
