"""`shipwreck serve` in another process on loopback, played at random by clients that stand for phones."""

import json
import shutil
import sys
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from random import Random
from subprocess import PIPE, Popen
from tempfile import TemporaryDirectory
from threading import Timer

import httpx
from attrs import frozen

from shipwreck.files.scenarios import with_options
from shipwreck.play.match import Match
from shipwreck.rules.catalogue import start
from shipwreck.rules.events import Seat

from .findings import Findings
from .games import AnyGame, random_answer, shipped

_LONGEST_LIFE = 0.6
"""The most seconds from a server's first answer to its being killed."""


@frozen
class Served:
    process: Popen[bytes]
    url: str
    links: Mapping[Seat, str]


@contextmanager
def serving(save: Path) -> Iterator[Served]:
    command = [sys.executable, "-m", "shipwreck", "serve", str(save), "--json"]
    with Popen(command, stdout=PIPE) as process:
        try:
            assert process.stdout
            printed = json.loads(process.stdout.readline())
            yield Served(process, printed["url"], printed["join"])
        finally:
            process.kill()


def new_save(folder: str, scenario: str, seed: int) -> Path:
    """A campaign with built-in battles."""
    save = Path(folder, f"game-{seed}.json")
    Match.at(save, start(with_options(shipped(scenario), {"battles": "auto"}), seed)).create()
    return save


def joined(link: str, stack: ExitStack) -> httpx.Client:
    url, _, token = link.partition("/join#")
    phone = stack.enter_context(httpx.Client(base_url=url, trust_env=False, timeout=30))
    phone.post("/api/join", json={"token": token}).raise_for_status()
    return phone


def saved_game(save: Path) -> AnyGame:
    """Read from a copy, so that the server's file is left alone."""
    return Match.open(Path(shutil.copyfile(save, save.with_name("copy.json")))).game


def next_answer(
    phones: Mapping[Seat, httpx.Client], save: Path, dice: Random
) -> tuple[Seat, dict[str, str]] | None:
    """A side that is being asked, and the body of a random answer. None when the game is over."""
    game = saved_game(save)
    for side in dice.sample(list(phones), len(phones)):
        desk = phones[side].get("/api/view").raise_for_status().json()["page"]["desk"]
        if game.asking(side):
            return side, {"id": desk["id"], "text": random_answer(game, side, dice)}
        if game.asking("public") and desk["answers"]:
            return side, {"id": desk["id"], "text": desk["answers"][0]["text"]}
    assert game.over, "Nobody is being asked."
    return None


def _serve_and_kill(save: Path, kills: int, dice: Random, found: Findings) -> None:
    """The phones join once. After each kill, every answer that was acknowledged must be refused as stale."""
    phones, acknowledged = dict[Seat, httpx.Client](), list[tuple[Seat, dict[str, str]]]()
    with ExitStack() as stack:
        while True:
            with serving(save) as served:
                phones = phones or {side: joined(link, stack) for side, link in served.links.items()}
                for side, body in acknowledged:
                    again = phones[side].post("/api/answer", json=body)
                    assert again.status_code == httpx.codes.CONFLICT, "An acknowledged answer was lost."
                found.counts["answers acknowledged"] += len(acknowledged)
                acknowledged.clear()
                if found.counts["kills"] >= kills or saved_game(save).over:
                    return
                killer = Timer(dice.uniform(0, _LONGEST_LIFE), served.process.kill)
                with suppress(httpx.TransportError):
                    while answer := next_answer(phones, save, dice):
                        with _counted_if_cut_off(found):
                            phones[answer[0]].post("/api/answer", json=answer[1]).raise_for_status()
                        acknowledged.append(answer)
                        if len(acknowledged) == 1:
                            killer.start()
                killer.join()
                found.counts["kills"] += 1


@contextmanager
def _counted_if_cut_off(found: Findings) -> Iterator[None]:
    try:
        yield
    except (httpx.ReadError, httpx.RemoteProtocolError):
        found.counts["killed during an answer"] += 1
        raise


def kill_servers(kills: int, first_seed: int = 0) -> Findings:
    found, seed = Findings(), first_seed
    while found.counts["kills"] < kills and not found.failures:
        with TemporaryDirectory() as folder, found.trying(f"The served campaign with seed {seed}"):
            _serve_and_kill(new_save(folder, "coral-sea", seed), kills, Random(seed), found)
        seed += 1
    return found
