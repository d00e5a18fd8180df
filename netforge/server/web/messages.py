"""This checks what requests carry, and makes the JSON that goes back."""

from __future__ import annotations

import asyncio
import re
import unicodedata
from collections.abc import Mapping
from typing import Annotated, Any, TypeVar

import orjson
from fastapi import Request, Response
from pydantic import AfterValidator, BaseModel, ConfigDict, ValidationError
from starlette.requests import ClientDisconnect

from netforge.server.errors import Refusal, unknown_token
from netforge.server.settings import BODY_BYTES, BODY_SECONDS

# Controls and the like could garble a terminal or a spreadsheet, or turn a line of the page round.
FORBIDDEN_CATEGORIES = {"Cc", "Cf", "Cs", "Co"}
JOINERS = "\u200c\u200d"  # which Persian and emoji need
BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"
HEADERS = {"cache-control": "no-store", "x-content-type-options": "nosniff"}


def _without_punctuation(invite: str) -> str:
    """Drop the full stop or bracket that a link in a sentence may take along."""
    return re.split(r"[^A-Za-z0-9_-]", invite.strip())[0]


class Body(BaseModel):
    model_config = ConfigDict(strict=True)


class Named(Body):
    name: str


class Invited(Body):
    invite: Annotated[str, AfterValidator(_without_punctuation)]


class OnBoard(Body):
    date: str
    id: str
    hinted: bool = False


class Started(OnBoard):
    seen: bool = False  # before the player joined, or while the server could not be reached
    today: str | None = None  # the player's own date


class Solved(OnBoard):
    solution: list[Any]
    waited: float = 0  # This many seconds have passed since the player finished it.


Shape = TypeVar("Shape", bound=Body)


async def body_of(request: Request, shape: type[Shape], most_bytes: int = BODY_BYTES) -> Shape:
    try:
        return shape.model_validate_json(await _bytes_of(request, most_bytes))
    except ValidationError as error:
        first = error.errors()[0]
        place = f"`{first['loc'][0]}`" if first["loc"] else "the body"
        raise Refusal(400, "body", f"{place}: {first['msg']}") from None


async def _bytes_of(request: Request, most_bytes: int) -> bytearray:
    body = bytearray()
    stated = request.headers.get("content-length", "")
    try:
        if not stated.isdecimal() or int(stated) <= most_bytes:
            async with asyncio.timeout(BODY_SECONDS):
                async for chunk in request.stream():
                    body += chunk
                    if len(body) > most_bytes:
                        break
                else:
                    return body
    except (TimeoutError, ClientDisconnect):
        raise Refusal(408, "slow", f"the body must arrive within {BODY_SECONDS} seconds") from None
    raise Refusal(413, "size", f"the body can have at most {most_bytes:,} bytes")


def token_of(request: Request) -> str:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not token.strip():
        raise unknown_token()
    return token.strip()


def checked_name(given: str, longest: int) -> str:
    """Tidy a name or refuse it. Signs such as < and = may stay, as names are kept as text."""
    name = unicodedata.normalize("NFC", given)
    categories = [unicodedata.category(c) for c in name if c not in JOINERS + BLANK_LETTERS]
    if FORBIDDEN_CATEGORIES.intersection(categories):
        raise Refusal(422, "name", "a name cannot hold control or invisible characters")
    name = " ".join(name.split())
    if len(name) > longest or all(category[0] in "MZ" for category in categories):
        raise Refusal(422, "name", f"a name must have 1 to {longest} characters")
    return name


def answer(content: object, status: int = 200, headers: Mapping[str, str] = {}) -> Response:
    return Response(orjson.dumps(content), status, {**HEADERS, **headers}, "application/json")


def refused(refusal: Refusal, headers: Mapping[str, str] = {}) -> Response:
    if refusal.status == 401:
        headers = {"www-authenticate": "Bearer"}
    return answer({"error": refusal.code, "detail": str(refusal)}, refusal.status, headers)
