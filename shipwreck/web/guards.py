"""What every request must pass, and the headers on every response."""

import time
from collections import deque
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from shipwreck.web.addresses import is_local_name

LARGEST_BODY = 256 * 1024
MOST_WRONG_TOKENS, _REMEMBERED_SECONDS = 20, 60
_HEADERS = {
    "content-security-policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    "cross-origin-resource-policy": "same-origin",
}


class Guard:
    """Turns away a request for another host's name, or from another site's page."""

    def __init__(self, app: ASGIApp, public_url: str) -> None:
        self._app, self._public = app, urlsplit(public_url)

    def _objection(self, headers: Headers) -> str:
        try:
            host, origin = urlsplit(f"//{headers.get('host', '')}"), urlsplit(headers.get("origin", ""))
        except ValueError:
            return "The Host or Origin header cannot be read."
        name = host.hostname or ""
        if not (is_local_name(name) or (name and name == self._public.hostname)):
            return "This game is not served under that name. Use its address, or give 'serve' --url."
        if "origin" in headers and (
            not origin.netloc or origin.netloc not in (host.netloc, self._public.netloc)
        ):
            return "Another site's page may not call this game."
        return ""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                headers.setdefault(
                    "cache-control", "no-store" if scope["path"].startswith("/api") else "no-cache"
                )
            await send(message)

        objection = self._objection(Headers(scope=scope))
        app = JSONResponse({"error": objection}, 403) if objection else self._app
        await app(scope, receive, with_headers)


async def body_of(request: Request) -> bytes:
    body = b""
    async for chunk in request.stream():
        if len(body := body + chunk) > LARGEST_BODY:
            raise HTTPException(413, f"The body is larger than {LARGEST_BODY // 1024} KB.")
    return body


class WrongTokens:
    """Makes an address wait once it has tried too many."""

    def __init__(self) -> None:
        self._tries = deque[tuple[float, str]](maxlen=100 * MOST_WRONG_TOKENS)

    def note(self, address: str) -> None:
        self._tries.append((time.monotonic(), address))

    def check(self, address: str) -> None:
        since = time.monotonic() - _REMEMBERED_SECONDS
        if sum(when > since and who == address for when, who in self._tries) >= MOST_WRONG_TOKENS:
            raise HTTPException(429, "Too many wrong codes. Wait a minute, and scan a new one.")
