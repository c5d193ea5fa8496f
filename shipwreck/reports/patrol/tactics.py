"""The captain's game in words: its events, and its choices with their odds."""

from collections.abc import Iterator
from fractions import Fraction

from shipwreck.reports.words import capital, percent
from shipwreck.rules.events import Event
from shipwreck.rules.patrol.house import ShipType
from shipwreck.rules.patrol.tactics import events as e
from shipwreck.rules.patrol.tactics.questions import Choose, Odds
from shipwreck.rules.patrol.tactics.terms import Alert, Defence, Tactic, Weather

_CHOSEN = {
    Tactic.SHADOW: "Dropped back to the horizon, to shadow until dark.",
    Tactic.RUN_AHEAD: "Went to full speed on the surface, to run round ahead.",
    Tactic.GUN: "Battle surface. Manned the deck gun.",
    Tactic.PERISCOPE: "Began the approach at periscope depth.",
    Tactic.PERISCOPE_CLOSE: "Went in close, at periscope depth.",
    Tactic.PERISCOPE_LONG: "Held off at periscope depth, for a long shot.",
    Tactic.SURFACE: "Began the approach on the surface.",
    Tactic.SURFACE_CLOSE: "Went in close, on the surface.",
    Tactic.SURFACE_LONG: "Held off on the surface, for a long shot.",
    Tactic.SILENT: "Rigged for depth charges and silent running.",
    Tactic.DEEP: "Took her deep.",
    Tactic.RUN: "Rang up full speed, and ran for it on the surface.",
    Tactic.FIRE_AT_ESCORT: "Stayed shallow, to fire down the escort's throat.",
    Tactic.CLEAR: "Cleared the area.",
    Tactic.FINISH: "Reloaded, and went back for the cripple.",
    Tactic.AGAIN: "Reloaded, and worked round for another attack.",
    Tactic.STAND_OFF: "Stood off, outside the defences.",
    Tactic.GO_IN: "Started in through the swept channel.",
}
_DEFENCES = {
    Defence.MINE: "A cable scraped down the hull, and a mine went off.",
    Defence.NET: "Found the nets closed, and backed clear.",
    Defence.PATROL: "A patrol craft heard us in the channel.",
    Defence.NOTHING: "Passed the boom unseen. The anchorage lies open.",
}
WEATHERS = {
    Weather.CLEAR: "The weather has cleared.",
    Weather.RAIN: "Rain squalls. Ships are harder to see, and fewer aircraft fly.",
    Weather.GALE: "A gale. Ships are harder to see, nothing flies, and the gun cannot be manned.",
}
SIGNS = {
    Alert.QUIET: "The enemy's radio is quiet here.",
    Alert.AIRCRAFT: "The enemy's radio is busy, and more aircraft are up.",
    Alert.ESCORTS: "Submarine warnings are on the air. Ships are being escorted, and routed round us.",
    Alert.HUNTERS: "Distant pinging and depth charges: a hunting group is searching where we were last seen.",
}


def _called(ship: ShipType) -> str:
    return f"{ship.name} {ship.called}".strip()


def sentence(event: Event) -> str | None:
    match event:
        case e.Chose(tactic):
            return _CHOSEN[tactic]
        case e.ContactLost():
            return "Lost contact."
        case e.Shelled(target, _, True):
            return f"The {_called(target)} unmasked a gun, and fired back."
        case e.Shelled(target, sank):
            end = f"Sank her: {target.tons:,} tons." if sank else "She got away."
            return f"Shelled the {_called(target)}. {end}"
        case e.Ambushed():
            return "They have us, and are coming straight in."
        case e.OffHarbour(name):
            return f"Stopped off {name}. Its ships are behind mines and nets."
        case e.DefenceMet(defence):
            return _DEFENCES[defence]
        case e.WeatherChanged(weather):
            return WEATHERS[weather]
        case e.SignNoticed(alert):
            return SIGNS[alert]
    return None


def _odds_text(odds: Odds) -> str:
    def exact(name: str, chance: Fraction) -> str:
        short = chance.denominator < 1000 and chance != 1
        return f"{name} {chance} ({percent(chance)})" if short else f"{name} {percent(chance)}"

    gains = [
        exact("fires", odds.fires),
        exact("sinks a ship", odds.sinks),
        f"{round(odds.tons):,} tons on average",
    ]
    risks = [exact("damaged", odds.damaged), exact("lost", odds.lost)]
    return ", ".join(gains * bool(odds.fires) + risks * bool(odds.damaged or odds.sunk))


def choice_lines(question: Choose) -> Iterator[str]:
    """The ships by number, then each choice with its trade and its odds."""
    for number, ship in enumerate(question.scene.sighting.ships, 1):
        crippled = ", crippled" * bool(ship.hits)
        yield f"{number}. {capital(_called(ship.type))}, {ship.type.tons:,} tons{crippled}"
    for option in question.options:
        yield f"{option.text}: {option.trade}"
        if said := _odds_text(option.odds):
            yield f"    {capital(said)}."
        if option.odds_with_aircraft:
            yield f"    If aircraft are overhead: {_odds_text(option.odds_with_aircraft)}."
