"""The open streams of server-sent events. Use it only on the server's own loop."""

import asyncio
from collections.abc import AsyncIterator, Mapping

from attrs import define, field

MOST_A_PHONE = 4
_HEARTBEAT_SECONDS = 15


@define(eq=False)
class _Stream:
    phone: str
    version: str | None
    """Of its side's page. None ends it."""
    stirred: asyncio.Event = field(factory=asyncio.Event)

    def tell(self, version: str | None) -> None:
        if version != self.version:
            self.version = version
            self.stirred.set()


class Streams:
    """A stream carries only the version of its side's page, and stirs only when that changes."""

    def __init__(self) -> None:
        self._open: list[_Stream] = []

    def publish(self, versions: Mapping[str, str]) -> None:
        """By phone. The stream of one that is left out ends."""
        for stream in self._open:
            stream.tell(versions.get(stream.phone))

    def follow(self, phone: str, version: str) -> AsyncIterator[str]:
        """A phone that slept leaves dead streams behind, so its oldest give way."""
        self._open.append(stream := _Stream(phone, version))
        for old in [each for each in self._open if each.phone == phone][:-MOST_A_PHONE]:
            old.tell(None)
            self._open.remove(old)
        return self._events(stream)

    async def _events(self, stream: _Stream) -> AsyncIterator[str]:
        try:
            while stream.version:
                stream.stirred.clear()
                yield f"data: {stream.version}\n\n"
                while not stream.stirred.is_set():
                    try:
                        await asyncio.wait_for(stream.stirred.wait(), _HEARTBEAT_SECONDS)
                    except TimeoutError:
                        yield "event: alive\ndata:\n\n"
        finally:
            if stream in self._open:
                self._open.remove(stream)
