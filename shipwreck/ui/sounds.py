"""A few quiet sounds, synthesised when first wanted. Without a sound device they are simply not heard."""

import wave
from array import array
from collections.abc import Callable, Iterator
from io import BytesIO
from math import exp, pi, sin, tau
from random import Random
from typing import Literal

import pygame

Name = Literal["dice", "slide", "bell", "salvo"]

_RATE = 22050
_PEAK = 0.22


def _moments(seconds: float) -> Iterator[float]:
    return (n / _RATE for n in range(int(seconds * _RATE)))


def _hiss(seconds: float, brightness: float) -> Iterator[tuple[float, float]]:
    """Each moment with a sample of noise, muffled more as `brightness` falls towards 0."""
    dice, level = Random(0), 0.0
    for time in _moments(seconds):
        level += (dice.uniform(-1, 1) - level) * brightness
        yield time, level


def _dice() -> list[float]:
    """Knocks on wood, closer and softer as the die settles."""
    knocks = ((0.0, 1.0, 1500), (0.1, 0.8, 1900), (0.3, 0.6, 1350), (0.42, 0.35, 1750), (0.5, 0.2, 1600))
    return [
        sum(
            force * exp((start - time) * 130) * (noise + 0.5 * sin(tau * note * (time - start)))
            for start, force, note in knocks
            if time >= start
        )
        for time, noise in _hiss(0.6, 0.5)
    ]


def _slide() -> list[float]:
    """Card drawn over card."""
    return [noise * sin(pi * time / 0.35) ** 2 for time, noise in _hiss(0.35, 0.25)]


def _bell() -> list[float]:
    """A ship's bell, whose overtones are not in tune with its note."""
    partials = ((1.0, 1.0), (2.01, 0.5), (2.42, 0.35), (3.98, 0.15))
    return [
        sum(force * exp(-time * 3 * ratio) * sin(tau * 740 * ratio * time) for ratio, force in partials)
        for time in _moments(1.4)
    ]


def _salvo() -> list[float]:
    """Two guns, a long way off."""
    return [
        sum(
            exp((start - time) * 6) * (noise * 5 + 0.4 * sin(tau * 62 * (time - start)))
            for start in (0.0, 0.2)
            if time >= start
        )
        for time, noise in _hiss(1.1, 0.04)
    ]


_RECIPES: dict[Name, tuple[Callable[[], list[float]], float]] = {
    "dice": (_dice, 1.0),
    "slide": (_slide, 0.4),
    "bell": (_bell, 0.7),
    "salvo": (_salvo, 1.0),
}


def _recording(name: Name) -> BytesIO:
    """As a WAV file, which the mixer converts to suit whatever device it has opened."""
    recipe, loudness = _RECIPES[name]
    samples = recipe()
    gain = 32767 * _PEAK * loudness / max(map(abs, samples))
    # Easing in and out keeps either end from clicking.
    eased = (sample * min(1, n / 20, (len(samples) - n) / 400) for n, sample in enumerate(samples))
    file = BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, _RATE, 0, "NONE", ""))
        writer.writeframes(array("h", (round(sample * gain) for sample in eased)).tobytes())
    file.seek(0)
    return file


class Sounds:
    def __init__(self) -> None:
        self._made: dict[Name, pygame.mixer.Sound] = {}
        self._silent = False

    def play(self, name: Name) -> None:
        if self._silent:
            return
        try:
            if not pygame.mixer.get_init():
                pygame.mixer.init()
                self._made.clear()
            if name not in self._made:
                self._made[name] = pygame.mixer.Sound(file=_recording(name))
            self._made[name].play()
        except (pygame.error, NotImplementedError):
            # Looking for a device can be slow, so one failure is taken as final.
            self._silent = True
