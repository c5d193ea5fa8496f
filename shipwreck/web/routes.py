"""The calls that a page makes. `docs/phones.md` lists them."""

import asyncio
import mimetypes
from collections.abc import Awaitable, Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, JSONResponse, Response, StreamingResponse
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from shipwreck.art import theme
from shipwreck.art.font_files import FILES
from shipwreck.files.crash_report import report_crash
from shipwreck.files.saves.phones import Phone
from shipwreck.files.writing import WriteFailed
from shipwreck.play.campaign.seating import NotInvited
from shipwreck.play.errors import Overtaken
from shipwreck.rules.errors import Refusal, ShipwreckError
from shipwreck.web.calls import Edit, Join, Malformed, Reply, Teamwork, read_call
from shipwreck.web.guards import WrongTokens, body_of
from shipwreck.web.invitations import join_url, qr_code
from shipwreck.web.page import css_colour
from shipwreck.web.room import NoSeat, NotSaved, Room
from shipwreck.web.streams import Streams

T = TypeVar("T")
CallSoon = Callable[[Callable[[], object]], object]
"""From any thread, has a function called on the thread that owns the match."""

_STATIC = Path(__file__).with_name("static")
_STATUS = {Malformed: 400, NoSeat: 401, NotInvited: 403, Overtaken: 409, Refusal: 422, NotSaved: 503}
_COOKIE_SECONDS = 365 * 24 * 3600


class Routes:
    def __init__(self, room: Room, call_soon: CallSoon, streams: Streams, public_url: str) -> None:
        self._room, self._call_soon, self._streams, self._public_url = room, call_soon, streams, public_url
        self._cookie_name, self._wrong_tokens = room.seating.record.cookie_name, WrongTokens()

    def app(self) -> Starlette:
        room = self._room
        # Windows' registry may call these plain text, and a browser would then refuse them.
        mimetypes.add_type("text/javascript", ".js")
        mimetypes.add_type("text/css", ".css")
        routes = [
            *(Route(path, lambda _: FileResponse(_STATIC / "index.html")) for path in ("/", "/join")),
            Route("/theme.css", _theme),
            *(Route(f"/fonts/{face}.ttf", partial(_font, path)) for face, path in FILES.items()),
            Mount("/static", StaticFiles(directory=_STATIC)),
            Route("/api/join", self._join, methods=["POST"]),
            Route("/api/view", self._giving(room.view)),
            Route("/api/replay", self._giving(room.replay)),
            Route("/api/chart", self._chart),
            Route("/api/events", self._events),
            Route("/api/answer", self._taking(Reply, room.answer), methods=["POST"]),
            Route("/api/draft", self._taking(Edit, room.edit), methods=["POST"]),
            Route("/api/team", self._taking(Teamwork, room.share_work), methods=["POST"]),
            Route("/api/invite", self._invite, methods=["POST"]),
            Route("/api/sign-out", self._giving(self._sign_out), methods=["POST"]),
        ]
        kinds = ShipwreckError, HTTPException, ClientDisconnect, Exception
        return Starlette(routes=routes, exception_handlers=dict.fromkeys(kinds, _failure))

    async def _in_game(self, work: Callable[[], T]) -> T:
        future = Future[T]()

        def run() -> None:
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(work())
                except Exception as error:
                    future.set_exception(error)

        self._call_soon(run)
        return await asyncio.wrap_future(future)

    async def _seated(self, request: Request, work: Callable[[Phone], T]) -> T:
        cookie = request.cookies.get(self._cookie_name, "")
        return await self._in_game(lambda: work(self._room.phone(cookie)))

    def _giving(self, work: Callable[[Phone], object]) -> Callable[[Request], Awaitable[Response]]:
        async def endpoint(request: Request) -> Response:
            return JSONResponse(await self._seated(request, work))

        return endpoint

    def _taking(
        self, kind: type[T], work: Callable[[Phone, T], object]
    ) -> Callable[[Request], Awaitable[Response]]:
        async def endpoint(request: Request) -> Response:
            body = await body_of(request)
            return JSONResponse(await self._seated(request, lambda phone: work(phone, read_call(body, kind))))

        return endpoint

    async def _join(self, request: Request) -> Response:
        address, seating = request.client.host if request.client else "", self._room.seating
        self._wrong_tokens.check(address)
        call = read_call(await body_of(request), Join)
        try:
            cookie = await self._in_game(partial(seating.join, call.token, call.name))
        except NotInvited:
            self._wrong_tokens.note(address)
            raise
        response = JSONResponse(await self._in_game(lambda: {"seat": self._room.phone(cookie).seat}))
        secure = request.headers.get("origin", "").startswith("https:")
        response.set_cookie(
            self._cookie_name, cookie, _COOKIE_SECONDS, httponly=True, samesite="strict", secure=secure
        )
        return response

    async def _invite(self, request: Request) -> Response:
        token = await self._seated(request, lambda phone: self._room.seating.invite(phone.seat))
        url = join_url(self._public_url or str(request.base_url), token)
        return JSONResponse({"url": url, "code": qr_code(url)})

    def _sign_out(self, phone: Phone) -> dict[str, object]:
        self._room.seating.sign_out(phone.seat)
        return {}

    async def _chart(self, request: Request) -> Response:
        return Response(
            await self._seated(request, lambda _: self._room.chart.picture), media_type="image/jpeg"
        )

    async def _events(self, request: Request) -> Response:
        room = self._room
        phone, version = await self._seated(
            request, lambda p: (p.cookie_hash, str(room.page(p.seat)["version"]))
        )
        events = self._streams.follow(phone, version)
        # Any change since that version was read is published now.
        self._call_soon(room.announce)
        return StreamingResponse(events, media_type="text/event-stream", headers={"x-accel-buffering": "no"})


async def _theme(request: Request) -> Response:
    """The window's own colours."""
    colours = (
        (name, value)
        for name, value in vars(theme).items()
        if theme.__annotations__.get(name) == theme.Colour
    )
    lines = "".join(f"--{name.lower().replace('_', '-')}:{css_colour(value)};" for name, value in colours)
    return Response(f":root{{{lines}}}", media_type="text/css")


async def _font(path: Path, request: Request) -> Response:
    return FileResponse(path, headers={"cache-control": "max-age=86400"})


async def _failure(request: Request, error: Any) -> Response:
    if isinstance(error, HTTPException):
        return JSONResponse({"error": error.detail}, error.status_code)
    if isinstance(error, WriteFailed):
        # Its own words hold the path of the save.
        error = NotSaved()
    if status := next((status for kind, status in _STATUS.items() if isinstance(error, kind)), None):
        return JSONResponse({"error": str(error)}, status)
    if not isinstance(error, ClientDisconnect):
        report_crash(error)
    return JSONResponse({"error": "Shipwreck has a fault. Every answer that it accepted is saved."}, 500)
