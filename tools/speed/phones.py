"""How long an answer takes to reach the other phones, with a dozen connected on loopback."""

import time
from contextlib import ExitStack, suppress
from itertools import count
from queue import Empty, SimpleQueue
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from threading import Thread

import httpx
from trials.serving import joined, new_save, next_answer, serving

from speed.figures import Figure

_A_SIDE, _ANSWERS, _MOST_MS = 6, 300, 100
_QUIET = 0.25
"""Seconds with no phone fetching anything, after which an answer has reached all that it will."""


def _follow(phone: httpx.Client, shown: SimpleQueue[tuple[httpx.Client, float]]) -> None:
    """As the page does, fetches the view whenever the stream stirs."""
    with suppress(httpx.TransportError), phone.stream("GET", "/api/events") as stream:
        for line in stream.iter_lines():
            if line.startswith("data: "):
                phone.get("/api/view").raise_for_status()
                shown.put((phone, time.perf_counter()))


def _arrivals(shown: SimpleQueue[tuple[httpx.Client, float]]) -> dict[httpx.Client, float]:
    arrived = {}
    with suppress(Empty):
        while True:
            phone, when = shown.get(timeout=_QUIET)
            arrived[phone] = when
    return arrived


def _play(folder: str, seed: int, answers: int) -> list[float]:
    """For each of up to so many answers, the milliseconds until the last other phone had its new view."""
    save, dice, taken = new_save(folder, "norwegian-sea", seed), Random(seed), list[float]()
    shown = SimpleQueue[tuple[httpx.Client, float]]()
    with ExitStack() as stack, serving(save) as served:
        firsts = {side: joined(link, stack) for side, link in served.links.items()}
        for first in firsts.values():
            mates = (joined(first.post("/api/invite").json()["url"], stack) for _ in range(_A_SIDE - 1))
            for phone in (first, *mates):
                Thread(target=_follow, args=(phone, shown), daemon=True).start()
        _arrivals(shown)
        while len(taken) < answers and (answer := next_answer(firsts, save, dice)):
            sender, began = firsts[answer[0]], time.perf_counter()
            sender.post("/api/answer", json=answer[1]).raise_for_status()
            last = max(when for phone, when in _arrivals(shown).items() if phone is not sender)
            taken.append(1000 * (last - began))
    return taken


def measure() -> list[Figure]:
    taken, seeds = list[float](), count()
    with TemporaryDirectory() as folder:
        while len(taken) < _ANSWERS:
            taken += _play(folder, next(seeds), _ANSWERS - len(taken))
    most = quantiles(taken, n=20, method="inclusive")[-1]
    return [
        Figure(
            f"From an answer to the last of {2 * _A_SIDE} phones",
            f"median {median(taken):.0f} ms; 95% of {len(taken)} under {most:.0f}; worst {max(taken):.0f}",
            "",
            f"95% under {_MOST_MS} ms",
            most < _MOST_MS,
        )
    ]
