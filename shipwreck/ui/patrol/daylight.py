"""The light in which the sea is drawn, from the patrol's clock and weather."""

from datetime import datetime

from shipwreck.art.sea.light import Hour, Light, Sky
from shipwreck.rules.patrol.boat import is_night
from shipwreck.rules.patrol.house import Sea
from shipwreck.rules.patrol.tactics.terms import Weather

_SKIES = {Weather.CLEAR: Sky.CLEAR, Weather.RAIN: Sky.RAIN, Weather.GALE: Sky.STORM}


def light_at(now: datetime, weather: Weather, sea: Sea) -> Light:
    hour = Hour.NIGHT if is_night(now, sea) else Hour.TWILIGHT if now.hour == sea.dawn else Hour.DAY
    return Light(hour, _SKIES[weather])
