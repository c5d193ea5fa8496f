"""Sets games up with long Cyrillic names, and brings the window to the moment wanted."""

import re

from attrs import evolve

from shipwreck.files.home import new_save_path, saves_folder
from shipwreck.files.scenarios import find_scenario, load_scenario, with_options
from shipwreck.rules.catalogue import start
from tests.support.campaign import plot

TITLE = "Большие осенние манёвры Краснознамённого Северного флота в Норвежском и Баренцевом морях, год первый"
_ABOUT = f"{TITLE}. " * 5
BLUE, RED = "Адмирал Флота Советского Союза Горшков", "ШИРОЧАЙШИЙ ЖЁЛТЫЙ ЮЖНЫЙ ФЛОТ ДЮЖИНЫ МОРЕЙ"
_GROUPS = {
    "Alpha": "Первая ударная корабельная группа",
    "Bravo": "Вторая поисковая ударная группа",
    "Wolf": "Отдельная завеса подводных лодок",
    "Fox": "Дальний дозор у острова Медвежий",
    "Grom": "Седьмая оперативная эскадра флота",
    "Burya": "Бригада противолодочных кораблей",
    "Volk": "Одиннадцатая дивизия подводных лодок",
    "Rys": "Тридцать третья дивизия подводных лодок",
}
GROUPS = {short: f"{long} имени Ленинского комсомола"[:60].strip() for short, long in _GROUPS.items()}
_HEROES = [
    *("Кузнецов", "Лобов", "Ушаков", "Нахимов", "Лазарев", "Макаров", "Сенявин", "Истомин", "Корнилов"),
    *("Чабаненко", "Виноградов", "Пантелеев", "Трибуц", "Левченко", "Харламов", "Спиридонов", "Захаров"),
    *("Головко", "Исаков", "Юмашев"),
]
SHIPS = [f"{hero} адмирал флота и дважды Герой Советского Союза" for hero in _HEROES]


def renamed(name, home, places=None, **keys):
    """A shipped scenario as a player's own."""
    text, ships = find_scenario(name).read_text("utf-8"), iter(SHIPS)
    text = re.sub(r'\{ name = "[^"]*"', lambda _: f'{{ name = "{next(ships)}"', text)
    text = re.sub(r'about = ("{3}[^"]*"{3}|".*")', f'about = "{_ABOUT}"', text, count=1)
    for key, value in {"name": f'"{TITLE}"', **keys}.items():
        text = re.sub(rf"(?m)^{key} = .*", f"{key} = {value}", text, count=1)
    for short, long in {"USN": BLUE, "USSR": RED, **GROUPS}.items():
        at = f'\nat = "{places[short]}"' if short in (places or ()) else ""
        text = text.replace(f'name = "{short}"', f'name = "{long}"{at}')
    path = home / "scenarios" / f"{name}-copy.toml"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")
    return load_scenario(path).scenario


def sit(window, game, pins=None):
    saves_folder().mkdir(parents=True, exist_ok=True)
    return window.sit(game, new_save_path(TITLE), pins).wait()


def until(window, reached, keys=lambda: ["Enter"]):
    for _ in range(300):
        if reached():
            return
        window.press(*keys())
    raise AssertionError(f"Stuck on {window.scene}")


def catch(window, key, moment):
    """Presses the key, and stops the motion that follows at the moment wanted."""
    settings = window.app.settings
    window.wait().app.settings = evolve(settings, animation="fast")
    window.tap(key)
    for _ in range(400):
        if moment(window.app.scene):
            window.app.settings = settings
            return
        window.frame(seconds=0.1)
    raise AssertionError(f"The moment never came on {window.scene}")


def meeting(home, seed=1, **options):
    """The fleets of the Norwegian Sea, a step apart."""
    places = dict.fromkeys(("Alpha", "Bravo", "Wolf", "Fox"), "F6")
    places |= dict.fromkeys(("Grom", "Burya", "Volk", "Rys"), "F5")
    return start(with_options(renamed("norwegian-sea", home, places, turns=2), options), seed)


def contact(home, **options):
    return plot(meeting(home, **options), f"{GROUPS['Alpha']}: F5")
