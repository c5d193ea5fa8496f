"""Small campaigns from short descriptions, and ways to play them."""

from pathlib import Path

from attrs import evolve

from shipwreck.files.campaign.house_rules import house_numbers
from shipwreck.files.campaign.navies import ship_classes
from shipwreck.files.scenarios import find_scenario, load_scenario
from shipwreck.rules.board import Board, Grid, Lane, Layout, Terrain, space_name
from shipwreck.rules.campaign.game import start
from shipwreck.rules.campaign.scenario import OrderOfBattle, Scenario, StartingGroup
from shipwreck.rules.campaign.setting import Battles, Movement, Options, Setting
from shipwreck.rules.campaign.ships import Damage, Ship
from shipwreck.rules.events import Rolled

TANKER_RUN = Path(__file__).parents[1] / "data" / "tanker-run.toml"
AIR_DRILL = TANKER_RUN.with_name("air-drill.toml")
SIDES = load_scenario(find_scenario("norwegian-sea")).scenario.setting.sides
LANES = {
    "blue": {"Denmark": "B10", "Faroe": "F10", "Shetland": "I10"},
    "red": {"Kola": "B1", "Varanger": "E1", "Bear": "I1"},
}


def board(land="A5", shallow="B5", grid=Grid.SQUARE, diagonals=False):
    """Ten spaces by ten, with Blue's lanes to the south and Red's to the north."""
    marked = dict.fromkeys(shallow.split(), Terrain.SHALLOW) | dict.fromkeys(land.split(), Terrain.LAND)
    terrain = tuple(marked.get(space_name(c, r), Terrain.DEEP) for r in range(10) for c in range(10))
    lanes = tuple(Lane(name, side, (at,)) for side in LANES for name, at in LANES[side].items())
    return Board(Layout(grid, 10, 10, hex_side=16 * (grid is Grid.HEX)), terrain, lanes, diagonals)


def ship(text):
    """A name, then any of a class, a level of damage and ratings: 'Akula submarine light sonar=2'."""
    name, *words = text.split()
    classes = ship_classes()
    ship_class = next((classes[word] for word in words if word in classes), classes["combatant"])
    ratings = {key: int(value) for key, value in (word.split("=") for word in words if "=" in word)}
    damage = next((damage for damage in Damage if damage in words), Damage.NONE)
    return Ship(name, evolve(ship_class, stand_ins=(), **ratings), damage=damage)


def _forces(side, groups, missions, flagship):
    starting = []
    for label, ships in groups.items():
        name, *at = label.split()
        starting.append(StartingGroup(name, tuple(map(ship, ships.split(","))), *at))
    cards = {card.id: card for card in SIDES[side == "red"].cards}
    fixed, drawn = (
        ((), missions) if isinstance(missions, int) else (tuple(map(cards.get, missions.split())), 0)
    )
    flagship = starting[0].ships[0].name if flagship == "first" else flagship
    return OrderOfBattle(
        side, tuple(starting), fixed, drawn, flagship, tuple(cards.values()) if drawn else ()
    )


def scenario(blue=None, red=None, *, turns=3, missions=None, flagships=None, chart=None, **options):
    """Groups are written {"Alpha E8": "Kestrel sonar=2, Osprey light"}; one with no space is deployed.

    `missions` gives a side a number to draw, or ids with spaces between. A side's first ship is its command
    ship, unless `flagships` gives another, or None to let the player choose.
    """
    groups = {"blue": blue or {"Alpha J9": "Kestrel"}, "red": red or {"Grom A2": "Kirov"}}
    forces = tuple(
        _forces(side, groups[side], (missions or {}).get(side, ""), (flagships or {}).get(side, "first"))
        for side in groups
    )
    movement, battles = Movement(options.pop("movement", "phased")), Battles(options.pop("battles", "table"))
    chosen = Options(movement=movement, battles=battles, **options)
    chart = evolve(chart or board(), diagonals=chosen.diagonals)
    placed = any(group.at for each in forces for group in each.groups)
    return Scenario(
        Setting("Drill", chart, turns, chosen, SIDES, house_numbers(), placed_start=placed), forces
    )


def new_game(blue=None, red=None, *, seed=1, **details):
    return start(scenario(blue, red, **details), seed)


def asked(game):
    """The kinds of the open questions."""
    return {question.kind for question in game.asking()}


def play_until(game, *kinds):
    """Give first choices until only questions of these kinds are open, or the game is over."""
    while others := [question for question in game.asking() if question.kind not in kinds]:
        game.answer(others[0].seat, others[0].choices[0])
    return game


def plot(game, blue="hold", red="hold", first="blue"):
    """Give the next plots and settle who moves first. Play stops at a battle or at the re-plot."""
    play_until(game, "plot")
    game.answer("blue", blue)
    game.answer("red", red)
    winner = game.asking()[0].seat
    game.answer(winner, "first" if winner == first else "second")
    return game


def play_on(game, *calls):
    """Give these answers to the battle, if any, then play to the next battle or the end of the turn."""
    for call in calls:
        game.answer("public", call)
    return play_until(game, "battle", "search")


def play_turn(game, blue="hold", red="hold", first="blue"):
    """Plot, then play to a battle or the end of the turn."""
    return play_on(plot(game, blue, red, first))


def events(game, kind, seat="umpire"):
    return [entry.event for entry in game.view(seat).log if isinstance(entry.event, kind)]


def faces(game, table, seat="umpire"):
    return [roll.faces[0] for roll in events(game, Rolled, seat) if roll.table.id == table]


def groups(game, seat="umpire"):
    return {group.name: group for group in game.view(seat).groups}


def ships(game, seat="umpire"):
    return {ship.name: ship for group in game.view(seat).groups for ship in group.ships}


def changed_scenario(folder, *changes, more="", source=TANKER_RUN):
    """A scenario file with each old text replaced by its new one, and more at its end."""
    text = source.read_text("utf-8")
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    (path := folder / source.name).write_text(f"{text}\n{more}", "utf-8")
    return load_scenario(path).scenario
