"""This puts a limit on a request's headers, which uvicorn's fast parser would buffer for ever."""

from __future__ import annotations

from uvicorn.protocols.http.httptools_impl import STATUS_LINE, HttpToolsProtocol

from netforge.server.errors import Refusal
from netforge.server.settings import HEADER_BYTES
from netforge.server.web.messages import refused

_REASON = f"the address and the headers can have at most {HEADER_BYTES:,} bytes"


class LimitedHeaders(HttpToolsProtocol):
    _room = HEADER_BYTES  # The parser may take this many more bytes before it hands any on.

    def data_received(self, data: bytes) -> None:
        while data and not self.transport.is_closing():
            if not self._room:
                return self._refuse()
            piece, data = data[: self._room], data[self._room :]
            self._room -= len(piece)
            super().data_received(piece)

    def on_headers_complete(self) -> None:
        self._room = HEADER_BYTES
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._room = HEADER_BYTES
        super().on_body(body)

    def _refuse(self) -> None:
        response = refused(Refusal(431, "headers", _REASON), {"connection": "close"})
        headers = b"".join(b"%b: %b\r\n" % header for header in response.raw_headers)
        self.transport.write(b"".join((STATUS_LINE[431], headers, b"\r\n", response.body)))
        self.transport.close()
