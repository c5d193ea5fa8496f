"""Feeds spoiled files to the loaders: python tools/fuzz.py scenarios --minutes 10

Only a ShipwreckError may come out, and whatever loads must also start, be shown and take its first choices.
"""

import argparse
import json
import shutil
import signal
import sys
import time
import tomllib
import traceback
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from copy import deepcopy
from functools import cache
from io import StringIO
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st
from mutations import texts, toml_trees, trees, xml

from shipwreck.bots.catalogue import make_bot
from shipwreck.cli import main
from shipwreck.files.reading import read_text
from shipwreck.files.saves.format import Encoder
from shipwreck.files.scenarios import load_scenario
from shipwreck.files.shipped import ASSETS, MAPS
from shipwreck.files.tiled import load_any_map
from shipwreck.reports.games import reporter
from shipwreck.rules.catalogue import start
from shipwreck.rules.errors import ShipwreckError
from shipwreck.rules.events import PUBLIC
from shipwreck.rules.game import Game

DATA = Path(__file__).resolve().parent.parent / "tests" / "data"
_GOOD = DATA / "fuzz"
_PLAYED_ON = {"the-narrows.tmx": "campaign", "theatre.tmx": "patrol", "zones.tmx": "voyage"}
_PATIENCE = 10
"""Seconds of processor time for one example."""

AnyGame = Game[Any, Any]
Case = tuple[str, str]
"""Which good file or question it came from, and the spoiled text."""


class Hang(BaseException):
    """Raised when a case runs out of time. It is no Exception, so that no loader catches it."""


def _exercise(game: AnyGame, answers: int = 12) -> None:
    for _ in range(answers):
        if asking := game.asking():
            # The built-in battle is what uses the house numbers.
            choices = asking[0].choices
            game.answer(asking[0].seat, "auto" if "auto" in choices else choices[0])
    show = reporter(game.rules.game)
    for view in map(game.view, game.seats):
        show.text(view, None)
        json.dumps(show.json(view))
    Encoder(game).encode()


def _copy(game: AnyGame) -> AnyGame:
    return Game(game.rules, game.state, game.seed, deepcopy(game.step), game.past)


@cache
def positions(thorough: bool) -> dict[str, tuple[AnyGame, list[str]]]:
    """A game at each kind of question that random players meet, with some good answers to it."""
    paths = sorted(_GOOD.glob("*.toml"))
    paths += sorted((ASSETS / "scenarios").glob("*.toml")) if thorough else []
    found: dict[str, tuple[AnyGame, list[str]]] = {}
    for path in paths:
        scenario = load_scenario(path).scenario
        for number in range(4 if thorough else 1):
            game = start(scenario, number)
            for _ in range(80):
                if not game.asking():
                    break
                asked = game.asking()[0]
                if asked.seat == PUBLIC:
                    text = asked.choices[-1 - number % len(asked.choices)]
                else:
                    text = make_bot(game, asked.seat, "random").decide(game.view(asked.seat)).text
                if (name := f"{scenario.game} {asked.kind}") not in found:
                    found[name] = _copy(game), [text, *asked.choices]
                game.answer(asked.seat, text)
    return found


def _scenarios(thorough: bool) -> st.SearchStrategy[Case]:
    goods = {path.name: read_text(path) for path in sorted(_GOOD.glob("*.toml"))}
    ways = [(name, way) for name, t in goods.items() for way in (toml_trees(tomllib.loads(t)), texts(t))]
    return st.one_of([st.tuples(st.just(name), way) for name, way in ways])


def _maps(thorough: bool) -> st.SearchStrategy[Case]:
    paths = [MAPS / "the-narrows.tmx", *sorted(_GOOD.glob("*.tmx")), *sorted((DATA / "maps").glob("*.tmx"))]
    goods = {path.name: read_text(path) for path in paths}
    return st.one_of([st.tuples(st.just(name), xml(text) | texts(text)) for name, text in goods.items()])


def _orders(thorough: bool) -> st.SearchStrategy[Case]:
    known = positions(thorough)
    words = sorted({word for _, goods in known.values() for good in goods for word in good.split()})
    ways = [(name, st.one_of([texts(good, words) for good in goods])) for name, (_, goods) in known.items()]
    return st.one_of([st.tuples(st.just(name), way) for name, way in ways])


def _saves(thorough: bool) -> st.SearchStrategy[Case]:
    goods = {name: Encoder(game).encode() for name, (game, _) in positions(thorough).items()}
    small = {name: json.loads(data) for name, data in goods.items() if len(data) < 60_000}
    return st.one_of(
        [st.tuples(st.just(n), trees(good, [None]).map(json.dumps)) for n, good in small.items()]
    )


def _load(kind: str, name: str, path: Path, thorough: bool) -> AnyGame | None:
    if kind == "orders":
        game = _copy(positions(thorough)[name][0])
        game.answer(game.asking()[0].seat, read_text(path))
        return game
    if kind == "maps":
        load_any_map(path)
        if name not in _PLAYED_ON:
            return None
        path = path.with_name(f"{_PLAYED_ON[name]}.toml")
    return start(load_scenario(path).scenario, 1)


def _run_commands(save: str) -> str:
    """Shows, checks and answers a save through the commands. Returns 'refused' or 'played'."""
    with redirect_stdout(printed := StringIO()), redirect_stderr(StringIO()):
        if main(["show", save, "--as", "umpire", "--json"]):
            return "refused"
        asking = json.loads(printed.getvalue())["asking"]
        answers = [["answer", save, "--as", q["seat"], "--", *q["choices"][:1]] for q in asking]
        return "refused" if any(map(main, [["check", save], *answers])) else "played"


KINDS: dict[str, Callable[[bool], st.SearchStrategy[Case]]] = {
    "scenarios": _scenarios,
    "maps": _maps,
    "orders": _orders,
    "saves": _saves,
}


def attempt(kind: str, case: Case, folder: Path, thorough: bool = False) -> str:
    """Returns 'refused' or 'played'. Anything that it raises is a bug."""
    name, text = case
    path = folder / name
    path.write_bytes(text.encode(errors="replace"))
    if kind == "saves":
        return _run_commands(str(path))
    try:
        game = _load(kind, name, path, thorough)
    except ShipwreckError:
        return "refused"
    finally:
        # Other cases need the good maps and scenarios.
        if (_GOOD / name).exists():
            shutil.copy(_GOOD / name, path)
    if game:
        _exercise(game)
    return "played"


@contextmanager
def case_folder() -> Iterator[Path]:
    """Yields a temporary folder with everything that the good files refer to."""
    with TemporaryDirectory() as folder:
        for source in (MAPS, DATA / "maps", _GOOD):
            shutil.copytree(source, folder, dirs_exist_ok=True)
        yield Path(folder)


def each_case(cases: st.SearchStrategy[Case], examples: int, number: int, do: Callable[[Case], None]) -> None:
    chosen = settings(
        max_examples=examples,
        deadline=None,
        database=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    seed(number)(chosen(given(cases)(do)))()


def _hang(*_: object) -> None:
    raise Hang


def _set_time_limit(seconds: float) -> None:
    """Raises `Hang` after so much processor time. Windows has no such timer, so there it does nothing."""
    if sys.platform != "win32":
        signal.signal(signal.SIGVTALRM, _hang)
        signal.setitimer(signal.ITIMER_VIRTUAL, seconds)


def _long_run(kind: str, minutes: float, first_seed: int, failures: Path) -> int:
    tally: Counter[str] = Counter()
    seen: set[tuple[object, ...]] = set()
    end, cases = time.monotonic() + 60 * minutes, KINDS[kind](True)

    def record(case: Case) -> None:
        _set_time_limit(_PATIENCE)
        try:
            tally[attempt(kind, case, folder, thorough=True)] += 1
        except (Exception, Hang) as error:
            tally["failed"] += 1
            last = traceback.extract_tb(error.__traceback__)[-1]
            if (place := (type(error), last.filename, last.lineno)) not in seen:
                seen.add(place)
                failures.mkdir(parents=True, exist_ok=True)
                path = failures / f"{kind}-{len(seen)}.txt"
                path.write_bytes(case[1].encode(errors="replace"))
                print(f"{path}, from {case[0]}:\n{traceback.format_exc(-4)}", flush=True)
        finally:
            _set_time_limit(0)

    with case_folder() as folder:
        for number in count(first_seed):
            each_case(cases, 100, number, record)
            if time.monotonic() > end:
                break
    print(f"{kind}: {tally.total()} examples, {dict(tally)}, {len(seen)} distinct failures")
    return int(bool(seen))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kind", choices=KINDS)
    parser.add_argument("--minutes", type=float, default=1)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--failures", type=Path, default=Path("fuzz-failures"), help="where to keep them")
    asked = parser.parse_args()
    sys.exit(_long_run(asked.kind, asked.minutes, asked.seed, asked.failures))
