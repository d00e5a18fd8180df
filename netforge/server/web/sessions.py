"""A cookie holds a player's token, since Safari deletes what a site's scripts have stored.

It authorises nothing. Only `GET /session` gives it back, and only to this origin's own pages. The
route is beside the pages, so that the cookie's default path is the site's, even behind a proxy.
"""

from __future__ import annotations

import re

from fastapi import FastAPI, Request, Response

from netforge.server.errors import Refusal, unknown_token
from netforge.server.storage import players
from netforge.server.web.messages import answer, token_of
from netforge.server.web.offload import Offload

COOKIE = "netforge-player"
COOKIE_SECONDS = 400 * 24 * 3600  # No browser need keep one for longer.
OWN_PAGE_HEADER = "x-netforge-page"


def token_in_cookie(request: Request) -> str | None:
    """Find the token. If two sites on one host have each set one, the nearer site's is first."""
    found = re.search(rf"(?:^|; ){COOKIE}=([\w-]+)", request.headers.get("cookie", ""))
    return found[1] if found else None


class Sessions:
    def __init__(self, offload: Offload) -> None:
        self._offload = offload

    def add_to(self, app: FastAPI) -> None:
        for method, endpoint in ("GET", self.recall), ("PUT", self.keep), ("DELETE", self.forget):
            app.add_api_route("/session", endpoint, methods=[method])

    async def recall(self, request: Request) -> Response:
        _check_own_page(request)
        if token := token_in_cookie(request):
            return answer({"token": token})
        raise unknown_token()

    async def keep(self, request: Request) -> Response:
        _check_own_page(request)
        token = token_of(request)
        await self._offload.read(players.identify, token)
        return _with_cookie(request, token, COOKIE_SECONDS)

    async def forget(self, request: Request) -> Response:
        _check_own_page(request)
        return _with_cookie(request, "", 0)


def _check_own_page(request: Request) -> None:
    """Require a header that a browser lets no page of another origin send."""
    if OWN_PAGE_HEADER not in request.headers:
        raise Refusal(403, "origin", "only this server's own pages can use its cookie")


def _with_cookie(request: Request, token: str, seconds: int) -> Response:
    response = answer({})
    # A strict cookie would be missing when a player arrives by a friend's link.
    is_secure = request.headers.get("origin", "").startswith("https:")
    response.set_cookie(
        COOKIE, token, seconds, path=None, secure=is_secure, httponly=True, samesite="lax"
    )
    return response
