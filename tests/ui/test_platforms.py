"""Other people's screens, keyboards and input methods."""

import sys

import pygame
import pytest

from shipwreck.ui.app import SMALLEST
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.input_method import place_candidates
from shipwreck.ui.kit.keys import key_name
from shipwreck.ui.kit.scene import Scene
from shipwreck.ui.kit.screens import opening_size
from shipwreck.ui.kit.widgets import Field
from tests.support.window import Window


class Form(Scene):
    def __init__(self, secret):
        super().__init__()
        self.field, self.sent = Field(secret=secret), []

    def draw(self, ui):
        self.field.draw(ui, Box(400, 200, 300, 40), "Name", enter=lambda: self.sent.append(self.field.text))


def form(secret=False, density=1):
    window = Window((1280 * density, 720 * density), scale="100")
    window.app.density = lambda: density
    window.app.show(Form(secret))
    window.wait().click_at((410, 210))
    return window


def compose(window, text):
    window.frame(pygame.Event(pygame.TEXTEDITING, text=text, start=len(text), length=0))


@pytest.mark.parametrize(
    ("desktop", "size"),
    [
        ((1024, 600), (1008, 496)),
        ((1024, 768), (1008, 664)),
        ((1280, 720), (1264, 616)),  # 1080p at 150%
        ((1920, 1080), (1632, 918)),
    ],
)
def test_the_window_leaves_room_for_its_title_bar_and_the_taskbar(desktop, size):
    assert opening_size(desktop, SMALLEST) == size


def test_a_dense_screen_is_drawn_in_pixels_and_clicked_in_points(monkeypatch):
    window, places = form(density=2), []
    assert window.controls["Name"].visible == (800, 400, 600, 80)
    assert window.app.scene.memory.focus == "Name"
    monkeypatch.setattr(pygame.key, "set_text_input_rect", places.append)
    place_candidates(window.app.canvas, 2)
    assert places == [[400, 200, 300, 40]]


@pytest.mark.parametrize(
    ("key", "scancode", "mod", "name"),
    [
        (ord("я"), pygame.KSCAN_Z, pygame.KMOD_LCTRL, "Ctrl+Z"),
        (ord("я"), pygame.KSCAN_Z, pygame.KMOD_LCTRL | pygame.KMOD_LSHIFT, "Ctrl+Shift+Z"),
        (ord("ש"), pygame.KSCAN_A, 0, "A"),
        (ord("ж"), pygame.KSCAN_SEMICOLON, 0, "ж"),
        (ord("é"), pygame.KSCAN_2, 0, "2"),
        (pygame.K_z, pygame.KSCAN_Y, pygame.KMOD_LCTRL, "Ctrl+Z"),  # German
        (pygame.K_KP_4, pygame.KSCAN_KP_4, 0, "Left"),
        (pygame.K_KP_4, pygame.KSCAN_KP_4, pygame.KMOD_NUM, "4"),
    ],
)
def test_keys_keep_their_names_on_other_layouts(key, scancode, mod, name, monkeypatch):
    pygame.display.init()
    monkeypatch.setattr(sys, "platform", "linux")
    assert key_name(pygame.Event(pygame.KEYDOWN, key=key, scancode=scancode, mod=mod)) == name


def test_a_macs_keypad_always_types(monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    assert key_name(pygame.Event(pygame.KEYDOWN, key=pygame.K_KP_4, mod=0)) == "4"


def test_an_unfinished_word_is_shown_and_keeps_its_keys():
    window = form().type("TF ")
    compose(window, "umi")
    assert window.press("Backspace", "Enter").text == "TF umi"
    assert window.app.scene.sent == []
    assert window.type("海").press("Enter").app.scene.sent == ["TF 海"]


def test_an_unfinished_pin_is_hidden_and_may_be_given_up():
    window = form(secret=True).type("1")
    compose(window, "umi")
    assert window.text == "••••"
    compose(window, "")
    assert window.press("Enter").app.scene.sent == ["1"]


@pytest.mark.parametrize(
    ("mod", "typed"), [(pygame.KMOD_LCTRL, ""), (pygame.KMOD_LCTRL | pygame.KMOD_RALT, "я")]
)
def test_a_shortcut_types_no_letter_but_altgr_does(mod, typed):
    window = form()
    key = pygame.Event(pygame.KEYDOWN, key=ord("я"), scancode=pygame.KSCAN_Z, mod=mod)
    window.frame(key, pygame.Event(pygame.TEXTINPUT, text="я"))
    assert window.app.scene.field.text == typed
