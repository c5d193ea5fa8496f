"""Record one scene of How movement works as the README's animation, docs/demo.gif."""

import os

import pygame
from bootstrap import ROOT
from PIL import Image

from shipwreck.files.settings import Settings
from shipwreck.reports.pictures import pillow_image
from shipwreck.ui.app import App
from shipwreck.ui.campaign.tutorial.screen import Tutorial

_SCENE, _MILLISECONDS = pygame.K_2, 100


def main() -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.init()
    surface = pygame.Surface((1280, 720))
    app = App(lambda: surface, Settings(sound=False))
    app.show(Tutorial(app))
    for key in (_SCENE, pygame.K_RETURN):
        app.frame([], 2)
        app.frame([pygame.Event(kind, key=key, mod=0) for kind in (pygame.KEYDOWN, pygame.KEYUP)], 0)
    frames = []
    while app.scene.moving:
        app.frame([], _MILLISECONDS / 1000)
        frames.append(pillow_image(surface))
    palette = frames[len(frames) // 3].quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(ROOT / "docs" / "demo.gif", save_all=True, append_images=rest, duration=_MILLISECONDS, loop=0)


if __name__ == "__main__":
    main()
