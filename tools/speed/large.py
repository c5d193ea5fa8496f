"""Whole commands at the limits: the largest map, the largest fleets and a long forecast."""

import json
import subprocess
import sys
import time
import tomllib
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import psutil
import tomli_w

from shipwreck.files.scenarios import find_scenario
from shipwreck.files.shipped import MAPS
from speed.figures import Figure
from speed.window import MB

_SPACES, _TILE, _COPIES = 512, 32, 50
_MOST_SECONDS, _MOST_MB, _MOST_RATIO, _FORECAST_SECONDS = 5, 400, 3, 10
_LONG_VOYAGE = (
    "fleet XT=167, T=167, HT=167, XW=166, W=166, HW=166; ap 30; from Birka; via Cherson, Birka; to Lisbon"
)


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    output: str


def _run(folder: Path, *arguments: str) -> Cost:
    began, peak, printed = time.perf_counter(), 0, folder / "output.txt"
    with printed.open("wb") as output:
        child = psutil.Popen([sys.executable, "-m", "shipwreck", *arguments], cwd=folder, stdout=output)
        while child.poll() is None:
            with suppress(psutil.NoSuchProcess):
                peak = max(peak, child.memory_info().rss)
            time.sleep(0.01)
    if child.returncode:
        raise subprocess.CalledProcessError(child.returncode, arguments)
    return Cost(time.perf_counter() - began, peak / MB, printed.read_text("utf-8"))


def _model() -> dict[str, Any]:
    return tomllib.loads(find_scenario("norwegian-sea").read_text("utf-8"))


def write_largest_map(folder: Path) -> None:
    """Open sea with two lanes a side, and `map.toml`, which is `norwegian-sea` upon it."""
    lanes = "".join(
        f'<object name="{side} {column}" type="lane" x="{column * _TILE}" y="{row * _TILE}" width="{_TILE}" '
        f'height="{_TILE}"><properties><property name="side" value="{side}"/></properties></object>'
        for side, row in (("red", 0), ("blue", _SPACES - 1))
        for column in (_SPACES // 4, _SPACES * 3 // 4)
    )
    size = f'width="{_SPACES}" height="{_SPACES}"'
    (folder / "map.tmx").write_text(
        f'<map orientation="orthogonal" {size} tilewidth="{_TILE}" tileheight="{_TILE}">'
        f'<tileset firstgid="1" source="{MAPS / "terrain.tsx"}"/>'
        f'<layer name="Terrain" {size}><data encoding="csv">{",".join("1" * _SPACES**2)}</data></layer>'
        f'<objectgroup name="Lanes">{lanes}</objectgroup></map>',
        "utf-8",
    )
    (folder / "map.toml").write_text(tomli_w.dumps(_model() | {"map": "map.tmx"}), "utf-8")


def write_largest_fleets(folder: Path) -> None:
    """`fleets.toml`, which is `norwegian-sea` with 500 ships a side."""
    scenario = _model()
    for side in scenario["sides"].values():
        side["groups"] = [
            {"name": f"{g['name']} {n}", "ships": [s | {"name": f"{s['name']} {n}"} for s in g["ships"]]}
            for n in range(_COPIES)
            for g in side["groups"]
        ]
    (folder / "fleets.toml").write_text(tomli_w.dumps(scenario), "utf-8")


def _largest_map(folder: Path) -> Figure:
    write_largest_map(folder)
    costs = [
        _run(folder, "new", "map.toml", "map.json", "--seed", "1", "--bot", "red=admiral"),
        _run(folder, "show", "map.json", "--as", "blue", "--png", "map.png"),
        _run(folder, "report", "map.json", "--as", "blue", "map.pdf"),
    ]
    return Figure(
        f"A {_SPACES}x{_SPACES} map: `new` against the admiral; `show --png`; a PDF",
        "; ".join(f"{each.seconds:.1f} s and {each.megabytes:.0f} MB" for each in costs),
        "",
        f"each under {_MOST_SECONDS} s and {_MOST_MB} MB",
        all(each.seconds < _MOST_SECONDS and each.megabytes < _MOST_MB for each in costs),
    )


def _largest_fleets(folder: Path) -> Figure:
    write_largest_fleets(folder)
    same = "--seed", "1", "--bot", "blue=admiral", "--bot", "red=admiral", "--option", "battles=auto"
    simulated = _run(folder, "simulate", "fleets.toml", "--games", "1", *same).seconds
    played = _run(folder, "new", "fleets.toml", "fleets.json", *same).seconds
    return Figure(
        "`new` with two admirals and 500 ships a side",
        f"{played:.1f} s",
        f"`simulate` takes {simulated:.1f} s: {played / simulated:.1f}x",
        f"{_MOST_RATIO}x",
        played <= _MOST_RATIO * simulated,
    )


def _long_forecast(folder: Path) -> Figure:
    cost = _run(folder, "forecast", "miklagard", _LONG_VOYAGE, "--json")
    zones = len(json.loads(cost.output)["forecasts"][0]["zones"])
    what, target = f"The forecast for 999 units over {zones} zones", f"under {_FORECAST_SECONDS} s"
    return Figure(what, f"{cost.seconds:.1f} s", "", target, cost.seconds < _FORECAST_SECONDS)


def measure() -> list[Figure]:
    with TemporaryDirectory() as folder:
        return [each(Path(folder)) for each in (_largest_map, _largest_fleets, _long_forecast)]
