"""The server, on a thread of its own. The match stays with the thread that started it."""

import asyncio
import errno
import socket
from contextlib import suppress
from threading import Thread

import uvicorn

from shipwreck.rules.errors import ShipwreckError
from shipwreck.rules.events import Seat
from shipwreck.web.addresses import family_of, own_addresses
from shipwreck.web.guards import Guard
from shipwreck.web.invitations import join_url
from shipwreck.web.room import Room
from shipwreck.web.routes import CallSoon, Routes
from shipwreck.web.streams import Streams

EVERYWHERE = "0.0.0.0"
_MOST_CONNECTIONS = 400


class CannotListen(ShipwreckError):
    pass


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), family=family_of(host))
    except (OSError, TypeError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise CannotListen(
                f"Port {port} is in use by another program. Choose another with --port."
            ) from None
        raise CannotListen(
            f"Cannot listen on '{host}', port {port}: {error}. Check --host and --port."
        ) from None
    # Without this, a reply's body waits 40 ms for its headers to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


class Server:
    def __init__(
        self, room: Room, call_soon: CallSoon, host: str, port: int | None, public_url: str = ""
    ) -> None:
        """Starts at once, or raises `CannotListen`. With no `port`, it takes the game's last, or else any."""
        self._room, self._call_soon, self._public_url = room, call_soon, public_url
        try:
            self._socket = _listen(host, room.seating.record.port if port is None else port)
        except CannotListen:
            if port is not None:
                raise
            self._socket = _listen(host, 0)
        self.port: int = self._socket.getsockname()[1]
        self._host, self._streams, self._loop = host, Streams(), asyncio.new_event_loop()
        self._due = self._stopped = False
        with room.seating.changing() as record:
            record.port = self.port
        app = Guard(Routes(room, call_soon, self._streams, public_url).app(), public_url)
        config = uvicorn.Config(
            app,
            http="h11",
            ws="none",
            lifespan="off",
            log_config=None,
            log_level="critical",
            server_header=False,
            date_header=False,
            limit_concurrency=_MOST_CONNECTIONS,
            timeout_graceful_shutdown=1,
        )
        self._uvicorn = uvicorn.Server(config)
        self._thread = Thread(target=self._serve, daemon=True)
        self._thread.start()
        room.listeners.append(self._publish_soon)

    @property
    def urls(self) -> list[str]:
        """The likeliest to reach a phone first."""
        hosts = own_addresses() if self._host == EVERYWHERE else [self._host]
        direct = [f"http://{f'[{host}]' if ':' in host else host}:{self.port}" for host in hosts]
        return [self._public_url.rstrip("/")] if self._public_url else direct

    def invite(self, side: Seat) -> str:
        return join_url(self.urls[0], self._room.seating.invite(side))

    def stop(self) -> None:
        """The streams are ended first, or uvicorn would wait for them."""
        self._stopped = True
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(self._streams.publish, {})
        self._uvicorn.should_exit = True
        self._thread.join()

    def _serve(self) -> None:
        with self._socket, asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._uvicorn.serve([self._socket]))

    def _publish_soon(self) -> None:
        """One answer makes several changes, and the pages are built once, after them all."""
        if not self._due:
            self._due = True
            self._call_soon(self._publish)

    def _publish(self) -> None:
        self._due, room = False, self._room
        if not self._stopped:
            versions = {
                each.cookie_hash: str(room.page(each.seat)["version"]) for each in room.seating.record.phones
            }
            self._loop.call_soon_threadsafe(self._streams.publish, versions)
