"""The checks that every request passes, and the cookie that says which phone it comes from."""

import hashlib
import re
import secrets
from collections.abc import Iterable

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware

from pi_app.web.address import own_name
from pi_app.web.limits import REQUEST_BURST, REQUESTS_A_SECOND, Allowance

COOKIE = "quizring"

_COOKIE_FORM = re.compile(r"[A-Za-z0-9_-]{43}")
_COOKIE_LIFE_S = 365 * 24 * 3600
_HOST = re.compile(r"(\[::1\]|[a-z0-9._-]+?)\.?(:[0-9]{1,5})?")
_ADDRESSES_REMEMBERED = 1024
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; media-src 'self'; "
    "connect-src 'self'{others}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


def request_checks(names: Iterable[str]) -> Middleware:
    """Refuse what a page from another site could make a browser send, and clients that ask too often."""
    own = own_name()
    known = {"localhost", "127.0.0.1", "[::1]", own, f"{own}.local", *(name.lower() for name in names)}
    allowances: dict[str | None, Allowance] = {}

    @web.middleware
    async def check(request: web.Request, handler: Handler) -> web.StreamResponse:
        if len(allowances) > _ADDRESSES_REMEMBERED:
            allowances.clear()
        if not allowances.setdefault(request.remote, Allowance(REQUESTS_A_SECOND, REQUEST_BURST)).take():
            raise web.HTTPTooManyRequests(text=f"The limit is {REQUESTS_A_SECOND} requests a second.")
        host = _HOST.fullmatch(request.headers.get("Host", "").lower())
        reached_at = request.get_extra_info("sockname", ("",))[0]
        if not host or not (host[1] in known or host[1] == reached_at):
            raise web.HTTPForbidden(text="Unknown host name. Add it to names under [phones] to allow it.")
        origin = request.headers.get("Origin")
        if origin is not None and origin.lower() not in (f"http://{host[0]}", f"https://{host[0]}"):
            raise web.HTTPForbidden(text="Pages from other sites are not served.")
        return await handler(request)

    return check


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    # Before version 15.4, Safari does not count a WebSocket as 'self'.
    host = _HOST.fullmatch(request.headers.get("Host", "").lower())
    socket = f" ws://{host[0]}" if host and host[1] != "[::1]" else ""
    # A page that has lost the table looks for it under this computer's name.
    named = f" http://{own_name()}.local{host[2] or ''}" if host and _HOST.fullmatch(own_name()) else ""
    response.headers["Content-Security-Policy"] = _POLICY.format(others=socket + named)
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Server"] = "Quizring"
    response.headers.setdefault("Cache-Control", "no-store")


def ticket_of(request: web.Request) -> str | None:
    cookie = _cookie(request)
    return hashlib.sha256(cookie.encode()).hexdigest() if cookie else None


def spare_key_of(request: web.Request) -> str:
    """It follows from the cookie, but gives away neither that nor the ticket."""
    return hashlib.sha256(f"spare/{_cookie(request)}".encode()).hexdigest()


async def hello(request: web.Request) -> web.Response:
    """Give a cookie, or renew it.

    The page itself cannot: opened from a QR code it may come without its SameSite cookie, and a new one
    would cost the phone its seat.
    """
    response = web.Response(status=204)
    cookie = _cookie(request) or secrets.token_urlsafe(32)
    response.set_cookie(COOKIE, cookie, max_age=_COOKIE_LIFE_S, httponly=True, samesite="Strict")
    return response


def _cookie(request: web.Request) -> str | None:
    cookie = request.cookies.get(COOKIE, "")
    return cookie if _COOKIE_FORM.fullmatch(cookie) else None
