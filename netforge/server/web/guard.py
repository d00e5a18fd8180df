"""Too many requests, and calls from other sites' pages, are refused before any route runs."""

from __future__ import annotations

import math
import time
from ipaddress import IPv6Address

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from netforge.server.errors import Refusal
from netforge.server.settings import Settings
from netforge.server.web.messages import refused

MOST_ADDRESSES = 200_000  # counted at once, which bounds the memory


class Allowance:
    """This counts each address's requests, and starts afresh every period."""

    def __init__(self, most: int, seconds: int, wording: str) -> None:
        self._most, self._seconds = most, seconds
        self._counts: dict[str, int] = {}
        self._ends = 0.0
        self.reason = f"one address can make at most {most:,} {wording}"

    def wait(self, address: str) -> int:
        """Count a request. Return 0 if it is allowed, or else the seconds until one will be."""
        if not self._most:
            return 0
        now = time.monotonic()
        if now >= self._ends or len(self._counts) >= MOST_ADDRESSES:
            self._counts, self._ends = {}, now + self._seconds
        self._counts[address] = count = self._counts.get(address, 0) + 1
        return math.ceil(self._ends - now) if count > self._most else 0


class RequestGuard:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        self._origin = settings.origin
        self._requests = Allowance(settings.rate, 60, "requests a minute")
        self._joins = Allowance(settings.joins, 3600, "new players an hour")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        refusal = self._refusal(scope) if scope["type"] == "http" else None
        await (refusal or self._app)(scope, receive, send)

    def _refusal(self, scope: Scope) -> ASGIApp | None:
        is_posting = scope["method"] == "POST"
        if is_posting and self._is_foreign(Headers(scope=scope)):
            return refused(Refusal(403, "origin", "this server takes calls only from its own site"))
        address = _subscriber(scope["client"][0] if scope.get("client") else "")
        is_joining = is_posting and scope["path"] == "/api/players"
        for allowance in (self._requests, self._joins) if is_joining else (self._requests,):
            if seconds := allowance.wait(address):
                return refused(
                    Refusal(429, "rate", allowance.reason), {"retry-after": str(seconds)}
                )
        return None

    def _is_foreign(self, headers: Headers) -> bool:
        """Say whether another site's page sent this. CORS would only hide a POST's answer."""
        is_elsewhere = headers.get("sec-fetch-site") in ("cross-site", "same-site")
        return is_elsewhere and (self._origin is None or headers.get("origin") != self._origin)


def _subscriber(address: str) -> str:
    """Give an IPv6 address as its /64, since one household has all of that."""
    if ":" not in address:
        return address
    try:
        parsed = IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or parsed.packed[:8].hex())
