"""This puts the application together, and runs it on uvicorn."""

from __future__ import annotations

import socket
import warnings
from collections.abc import Callable, Mapping
from contextlib import closing
from functools import partial

import uvicorn
from fastapi import FastAPI, Request, Response
from fastapi.middleware.cors import CORSMiddleware
from starlette.exceptions import HTTPException

from netforge.core.errors import WorkError
from netforge.publish.drafts import FilePath
from netforge.server.errors import DatabaseDown, Refusal
from netforge.server.settings import DATABASE_SECONDS, Settings
from netforge.server.site import ServedSite
from netforge.server.storage.database import Database
from netforge.server.web.guard import RequestGuard
from netforge.server.web.messages import refused
from netforge.server.web.offload import Offload
from netforge.server.web.pages import Pages
from netforge.server.web.protocol import LimitedHeaders
from netforge.server.web.routes import Routes
from netforge.server.web.sessions import Sessions

BACKLOG = 2048
PREFLIGHT_SECONDS = 7200


def run(
    folder: FilePath, location: str, settings: Settings, ready: Callable[[str], object]
) -> None:
    site = ServedSite(folder)
    with (
        _listen(settings.host, settings.port) as listener,
        closing(Database(location, create=True)) as database,
        closing(Offload(database)) as offload,
    ):
        config = uvicorn.Config(
            application(site, offload, settings),
            http=LimitedHeaders,
            lifespan="off",
            ws="none",
            log_level="warning",
            access_log=False,
            server_header=False,
            proxy_headers=settings.proxy is not None,
            forwarded_allow_ips=settings.proxy,
            timeout_graceful_shutdown=DATABASE_SECONDS + 1,
        )
        host = f"[{settings.host}]" if ":" in settings.host else settings.host
        ready(f"http://{host}:{listener.getsockname()[1]}/")
        for doubt in site.doubts(settings):
            warnings.warn(doubt, stacklevel=3)
        uvicorn.Server(config).run([listener])


def application(site: ServedSite, offload: Offload, settings: Settings) -> FastAPI:
    app = FastAPI(openapi_url=None, redirect_slashes=False)
    routes = Routes(site, offload, settings.fastest)
    routes.add_to(app)
    Sessions(offload).add_to(app)
    pages = Pages(site, offload, routes.world, settings.hints)
    pages.add_to(app)
    for error in (Refusal, DatabaseDown, HTTPException):
        app.add_exception_handler(error, partial(_explain, pages))
    app.add_middleware(RequestGuard, settings=settings)
    if settings.origin:  # added last, so that it is outermost and the page can read refusals
        app.add_middleware(
            CORSMiddleware,
            allow_origins=[settings.origin],
            allow_methods=["GET", "POST", "PATCH", "DELETE"],
            allow_headers=["authorization"],
            max_age=PREFLIGHT_SECONDS,
        )
    return app


async def _explain(pages: Pages, request: Request, error: Exception) -> Response:
    """Tell a program of an error in JSON, and show a person a page with a way home."""
    headers: Mapping[str, str] = {}
    if isinstance(error, Refusal):
        refusal = error
    elif isinstance(error, HTTPException):
        refusal = Refusal(error.status_code, "route", "there is no such route or page")
        headers = error.headers or {}
    else:
        refusal = Refusal(503, "database", "the database is not answering: try again")
        headers = {"retry-after": "1"}
    path = request.scope["raw_path"].decode()
    if request.method in ("GET", "HEAD") and not path.startswith("/api/") and path != "/session":
        return await pages.refusal(path, refusal.status)
    return refused(refusal, headers)


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=BACKLOG)
    except (OSError, TypeError) as error:
        reason = str(getattr(error, "strerror", error)).partition(" (while")[0]
        raise WorkError(f"cannot listen on {host}, port {port}: {reason}") from None
    # asyncio sets this only on sockets that it made, and without it each answer waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
