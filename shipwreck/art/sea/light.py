"""The colours of sky and sea, by the hour and the weather."""

from enum import Enum, IntEnum, auto

from attrs import frozen

from shipwreck.art.theme import Colour
from shipwreck.art.vector import mix


class Hour(Enum):
    DAY = auto()
    TWILIGHT = auto()
    NIGHT = auto()


class Sky(IntEnum):
    """From fair to foul."""

    CLEAR = 0
    MIST = 1
    RAIN = 2
    STORM = 3


@frozen
class Palette:
    zenith: Colour
    horizon: Colour
    cloud: Colour
    far_sea: Colour
    near_sea: Colour
    glint: Colour
    """Of the sun or moon, and of foam."""
    hull: Colour


_FAIR = {
    Hour.DAY: Palette(
        (74, 138, 196),
        (226, 234, 228),
        (255, 252, 242),
        (84, 138, 168),
        (14, 62, 98),
        (244, 250, 250),
        (38, 48, 60),
    ),
    Hour.TWILIGHT: Palette(
        (44, 62, 108),
        (252, 186, 108),
        (250, 170, 134),
        (132, 108, 112),
        (18, 32, 58),
        (255, 224, 164),
        (20, 16, 24),
    ),
    Hour.NIGHT: Palette(
        (8, 15, 34), (76, 102, 134), (104, 126, 156), (40, 64, 94), (6, 14, 28), (206, 222, 236), (2, 5, 12)
    ),
}
_GLOOM = {Sky.CLEAR: (0, 1.0), Sky.MIST: (0.6, 1.05), Sky.RAIN: (0.72, 0.86), Sky.STORM: (0.8, 0.68)}
"""How far the colours fade to grey, and how bright that grey is."""


@frozen
class Light:
    hour: Hour = Hour.DAY
    sky: Sky = Sky.CLEAR

    @property
    def palette(self) -> Palette:
        fair, (fading, brightness) = _FAIR[self.hour], _GLOOM[self.sky]
        if self.hour is Hour.NIGHT:
            # Any darker, and the ships could not be made out.
            brightness = max(brightness, 0.95)

        def dull(colour: Colour) -> Colour:
            grey = sum(colour) / 3 * brightness
            red, green, blue = (min(255, round(grey * share)) for share in (0.92, 1.02, 1.08))
            return mix(colour, (red, green, blue), fading)

        zenith = mix(fair.zenith, fair.horizon, 0.5) if self.sky is Sky.MIST else fair.zenith
        cloud = mix(fair.cloud, fair.near_sea, 0.6) if self.sky >= Sky.RAIN else fair.cloud
        colours = zenith, fair.horizon, cloud, fair.far_sea, fair.near_sea, fair.glint, fair.hull
        return Palette(*map(dull, colours))

    def hull_at(self, distance: float) -> Colour:
        """The colour of a ship, from close aboard at 0 to the horizon at 1."""
        palette = self.palette
        haze = 0.12 if self.hour is Hour.NIGHT else 0.3 if self.sky is Sky.CLEAR else 0.45
        return mix(palette.hull, palette.horizon, distance * haze)
