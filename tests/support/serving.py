"""A game served on loopback, and clients that have taken its seats."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from itertools import count
from unittest.mock import patch

import httpx

from shipwreck.play.campaign.seating import Seating
from shipwreck.play.match import Match
from shipwreck.web.marks import PageChart
from shipwreck.web.room import Room
from shipwreck.web.server import Server

_nonces = count()
_charts = {}


def _chart(setting):
    """Drawing one takes longer than most tests."""
    key = setting.board, tuple(side.airfields for side in setting.sides)
    return _charts.get(key) or _charts.setdefault(key, PageChart(setting))


def quick_charts():
    return patch("shipwreck.web.room.PageChart", _chart)


class Client(httpx.Client):
    def __init__(self, url):
        super().__init__(base_url=url, trust_env=False, verify=False, timeout=30)

    def join(self, link, name=""):
        return self.post("/api/join", json={"token": link.partition("#")[2], "name": name})

    @property
    def view(self):
        return self.get("/api/view").raise_for_status().json()

    @property
    def desk(self):
        return self.view["page"]["desk"]

    def answer(self, text=None):
        """By default, with the main button."""
        desk = self.desk
        return self.post("/api/answer", json={"id": desk["id"], "text": text or desk["answers"][0]["text"]})

    def edit(self, card, **change):
        return self.post(
            "/api/draft", json={"id": self.desk["id"], "nonce": str(next(_nonces)), "card": card} | change
        )


class Served:
    def __init__(self, match, stack, port, url):
        self.match, self._stack = match, stack
        self._thread = stack.enter_context(ThreadPoolExecutor(1))
        self.room = Room(match, Seating(match), windowless=True)
        self.server = Server(self.room, self._thread.submit, "127.0.0.1", port, url)
        self.url = f"http://127.0.0.1:{self.server.port}"
        stack.callback(self.server.stop)

    def link(self, side):
        return self._thread.submit(self.server.invite, side).result()

    def client(self):
        return self._stack.enter_context(Client(self.url))

    def phone(self, side, name=""):
        (client := self.client()).join(self.link(side), name).raise_for_status()
        return client

    def point(self, space):
        return self.room.chart.point(space)

    def settle(self):
        """Until every change so far has been given to the streams."""
        for _ in range(2):
            self._thread.submit(lambda: None).result()


@contextmanager
def served(path, game=None, port=None, url=""):
    """With no `game`, the one that is saved at `path`."""
    if game:
        Match.at(path, game).create()
    with quick_charts(), ExitStack() as stack:
        yield Served(Match.open(path), stack, port, url)
