"""Times jumps along the replay of a long campaign: python tools/replays.py"""

import os
import random
import time
from statistics import mean

os.environ["SDL_VIDEODRIVER"] = "dummy"

import pygame
from attrs import evolve

from shipwreck.bots.match import play_out
from shipwreck.files.home import Settings
from shipwreck.files.scenarios import find_scenario, load_scenario, with_options
from shipwreck.rules.catalogue import start
from shipwreck.rules.events import UMPIRE
from shipwreck.ui.app import App
from shipwreck.ui.campaign.film import CampaignFilm
from shipwreck.ui.replay.screen import Replay

TURNS, JUMPS = 120, 300


def main() -> None:
    scenario = with_options(load_scenario(find_scenario("norwegian-sea")).scenario, {"battles": "auto"})
    game = start(evolve(scenario, setting=evolve(scenario.setting, turns=TURNS)), 1)
    play_out(game, dict.fromkeys(game.state.seats, "random"))
    view, surface = game.view(UMPIRE), pygame.Surface((1920, 1080))
    pygame.display.init()
    app, began = App(lambda: surface, Settings()), time.perf_counter()
    replay = Replay(app, CampaignFilm(view), view.log)
    app.show(replay)
    app.frame([], 0)
    print(f"{TURNS} turns, {len(view.log)} events: opened in {(time.perf_counter() - began) * 1000:.0f} ms")
    taken = []
    for to in random.Random(1).sample(range(len(replay.moments)), JUMPS):
        began = time.perf_counter()
        replay.jump(to)
        app.frame([pygame.Event(pygame.WINDOWEXPOSED)], 0)
        taken.append((time.perf_counter() - began) * 1000)
    print(f"{JUMPS} jumps, each drawn at 1920x1080: mean {mean(taken):.1f} ms, worst {max(taken):.1f} ms")


if __name__ == "__main__":
    main()
