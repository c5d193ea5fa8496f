"""Jumps along the replay of a long campaign."""

import random
import time
from statistics import mean

import pygame
from attrs import evolve

from shipwreck.files.scenarios import find_scenario, load_scenario, with_options
from shipwreck.files.settings import Settings
from shipwreck.play.simulation import play_out
from shipwreck.rules.catalogue import start
from shipwreck.rules.events import UMPIRE
from shipwreck.ui.app import App
from shipwreck.ui.campaign.review.replay import CampaignReplay
from shipwreck.ui.replay.screen import ReplayScreen
from speed.figures import Figure
from speed.frames import SIZE

TURNS, JUMPS = 120, 300


def measure() -> list[Figure]:
    scenario = with_options(load_scenario(find_scenario("norwegian-sea")).scenario, {"battles": "auto"})
    game = start(evolve(scenario, setting=evolve(scenario.setting, turns=TURNS)), 1)
    play_out(game, dict.fromkeys(game.state.seats, "random"))
    view, surface = game.view(UMPIRE), pygame.Surface(SIZE)
    pygame.display.init()
    app = App(lambda: surface, Settings())
    replay = ReplayScreen(app, CampaignReplay(view), view.log)
    app.show(replay)
    app.frame([], 0)
    taken = []
    for to in random.Random(1).sample(range(len(replay.moments)), JUMPS):
        began = time.perf_counter()
        replay.jump(to)
        app.frame([pygame.Event(pygame.WINDOWEXPOSED)], 0)
        taken.append((time.perf_counter() - began) * 1000)
    what, measured = (
        f"{JUMPS} jumps in a replay of {TURNS} turns",
        f"mean {mean(taken):.1f} ms, worst {max(taken):.0f}",
    )
    return [Figure(what, measured, "", "50 ms", max(taken) < 50)]
