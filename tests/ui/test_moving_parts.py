"""In mid-event only the moving parts are drawn again. The window must look as if the whole scene had been."""

import pygame
import pytest

from shipwreck.bots.catalogue import make_bot
from shipwreck.rules.events import PLAYER
from shipwreck.ui.solo import Showing
from tests.support.window import Window
from tools.trials.start_states import START_STATES


def play_on(window):
    scene, game = window.app.scene, window.saved.game
    if isinstance(scene, Showing) and scene.reel.done and not game.over:
        scene.host.say(make_bot(game, PLAYER, "random").decide(game.view(PLAYER)).text)
    window.frame(seconds=1)
    if not window.app.scene.moving:
        window.tap("Enter")


def beats_seen_apart(window, frames):
    """Checks each kind of event once for each screen, and gives the kinds."""
    seen = set()
    for _ in range(frames):
        scene, drawing = window.app.scene, window.app.canvas
        if not scene.moving:
            if window.saved.game.over and isinstance(scene, Showing) and scene.reel.done:
                break
            play_on(window)
            continue
        window.frame(seconds=0.03)
        if window.app.canvas is not drawing or not (
            reel := getattr(scene, "playback", getattr(scene, "reel", None))
        ):
            continue
        if reel.event and (beat := (window.scene, type(reel.event).__name__, reel.tumble() < 1)) not in seen:
            seen.add(beat)
            apart = window.pixels
            window.frame(pygame.Event(pygame.WINDOWEXPOSED))
            same = window.pixels == apart
            assert same, beat
    return {event for _, event, _ in seen}


@pytest.mark.parametrize(
    ("place", "seed", "events"),
    [
        ("demonstration", 1, {"Rolled", "Stepped"}),
        ("re-plot", 1, {"PhaseBegan"}),
        ("built-in battle", 1, {"Rolled", "Salvo", "Struck", "RangeChanged"}),
        ("contact", 1, {"Rolled", "Watch"}),
        ("voyage", 2, {"Rolled", "Entered", "Struck"}),
        ("cruise", 2, {"Rolled", "Seen"}),
    ],
)
def test_the_moving_parts_alone_give_the_whole_picture(place, seed, events, tmp_path):
    window = Window(animation="fast").sit(START_STATES[place].game(seed), tmp_path / "game.json")
    assert beats_seen_apart(window, 400) >= events
