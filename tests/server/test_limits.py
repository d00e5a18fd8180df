"""Bodies, names, groups, rates and origins: each limit is met at once, and says what it is."""

import socket
from contextlib import closing
from http.client import HTTPResponse

import pytest

from netforge.kinds.net.options import LARGEST_SIDE
from netforge.server import settings
from netforge.server.storage import players, schema
from netforge.server.storage.database import Database
from tests.server.serving import Clock, Server, publish, rows

SITE = "https://puzzles.example"


def test_a_name_is_kept_as_typed_unless_it_is_too_long_or_cannot_be_seen(server, day):
    names = ['<b>"&', "=1+1", "'; DROP TABLE players--", "👩‍👩‍👧 李", "n" * 24]
    for name in names:
        server.join(name).play(day[0], 30 + names.index(name))
    assert [name for _, name, _ in rows(server.board(day[0]))] == names
    for name in ("", "  ", "n" * 25, "a\0b", "a\nb", "\x1b[2J", "a\u202eb", "\u3164", "\u200d"):
        assert server.call("POST", "/api/players", {"name": name}).refusal == (422, "name")


@pytest.mark.parametrize(
    "body", [b"", b"{", b"[]", b"{}", b'{"name":7}', b'{"name":"\\ud800"}', b"\xff", b"[" * 4000]
)
def test_a_body_that_cannot_be_read_is_refused(server, body):
    assert server.call("POST", "/api/players", body).refusal == (400, "body")


def test_a_large_body_is_refused_before_it_is_sent_or_as_soon_as_it_is_too_long(server):
    token = server.join().token
    stated = server.call("POST", "/api/solves", b"", token, content_length=str(10**9))
    assert stated.refusal == (413, "size")
    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as connection:
        head = b"POST /api/players HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\n"
        connection.sendall(head + b"2000\r\n" + b" " * 0x2000 + b"\r\n")
        assert connection.recv(100).startswith(b"HTTP/1.1 413")
    assert len("63, ") * LARGEST_SIDE**2 < settings.SOLVE_BYTES


def test_groups_have_a_greatest_number_and_size(server):
    founder = server.join()
    made = [founder.call("POST", "groups", {"name": "G"}) for _ in range(21)]
    assert made.pop().refusal == (409, "groups")
    assert len(founder.call("GET", "players/me")["groups"]) == 20
    assert server.join().call("POST", "groups", {"name": "g" * 41}).refusal == (422, "name")
    invite = {"invite": made[0]["invite"]}

    def fill(connection):
        ids = [players.add(connection, "Member")["player"] for _ in range(198)]
        places = [{"group_id": made[0]["group"], "player_id": id} for id in ids]
        connection.execute(schema.members.insert(), places)

    with closing(Database(str(server.db), create=False)) as database:
        database.write(fill)
    assert server.join().call("POST", "groups/join", invite)["members"] == 200
    assert server.join().call("POST", "groups/join", invite).refusal == (409, "full")


@pytest.fixture(scope="module")
def guarded(tmp_path_factory):
    folder = tmp_path_factory.mktemp("guarded")
    publish(folder / "site", "2026-05-26")
    options = ("--rate", 10, "--joins", 2, "--proxy", "127.0.0.1", "--origin", f"{SITE}:443/net/")
    with Server(folder / "site", None, Clock(folder / "clock"), options) as running:
        yield running


def test_each_address_behind_the_proxy_has_its_own_rates(guarded):
    def statuses(address, count, method="GET", path="/api/ping", body=None):
        calls = (guarded.call(method, path, body, x_forwarded_for=address) for _ in range(count))
        return [reply.status for reply in calls]

    assert statuses("192.0.2.1", 11) == [200] * 10 + [429]
    assert statuses("192.0.2.99, 192.0.2.1", 1) == [429]  # only the proxy's own word counts
    assert statuses("192.0.2.2", 3, "POST", "/api/players", {"name": "A"}) == [200, 200, 429]
    assert statuses("2001:db8::1", 10) + statuses("2001:db8::2", 1) == [200] * 10 + [429]
    reply = guarded.call("GET", "/api/ping", x_forwarded_for="192.0.2.1", origin=SITE)
    assert reply.body["detail"] == "one address can make at most 10 requests a minute"
    assert reply.headers["retry-after"] == "60"
    assert reply.headers["access-control-allow-origin"] == SITE
    guarded.clock.advance(60)
    assert statuses("192.0.2.1", 1) == [200]


@pytest.mark.parametrize("origin", [SITE, f"{SITE}.test", "http://puzzles.example", "null"])
def test_only_the_named_origin_is_allowed(guarded, origin):
    asking = guarded.call(
        "OPTIONS", "/api/solves", origin=origin, access_control_request_method="POST"
    )
    assert asking.headers["access-control-allow-origin"] == (SITE if origin == SITE else None)
    posting = guarded.call(
        "POST", "/api/players", {"name": "A"}, origin=origin, sec_fetch_site="cross-site"
    )
    assert posting.status == (200 if origin == SITE else 403)


def test_with_no_origin_named_no_other_site_is_allowed(server):
    reply = server.call("POST", "/api/players", {}, origin=SITE, sec_fetch_site="cross-site")
    assert reply.refusal == (403, "origin")
    assert reply.headers["access-control-allow-origin"] is None


def test_only_the_servers_own_pages_can_use_its_cookie(guarded):
    def call(*arguments, **headers):
        return guarded.call(*arguments, x_forwarded_for="192.0.2.7", **headers)

    token = call("POST", "/api/players", {"name": "A"})["token"]
    kept = call("PUT", "/session", None, token, x_netforge_page="1", origin="https://own.example")
    cookie, *attributes = kept.headers["set-cookie"].split("; ")
    assert set(attributes) == {"HttpOnly", "Max-Age=34560000", "SameSite=lax", "Secure"}
    assert call("GET", "/session", cookie=cookie, x_netforge_page="1")["token"] == token
    assert call("GET", "/session", cookie=cookie).refusal == (403, "origin")
    assert call("DELETE", "/api/players/me", cookie=cookie).refusal == (401, "token")
    assert token.encode() not in call("GET", "/2026-05-26.html", cookie=cookie).body
    asking = {"access_control_request_method": "GET", "origin": SITE}
    assert call("OPTIONS", "/session", **asking).headers["access-control-allow-credentials"] is None
    asking["access_control_request_headers"] = "x-netforge-page"
    assert call("OPTIONS", "/session", **asking).status == 400


def test_headers_are_refused_as_soon_as_they_are_too_long(guarded):
    with socket.create_connection(("127.0.0.1", guarded.port), timeout=30) as connection:
        head = b"GET /api/ping HTTP/1.1\r\nHost: x\r\nX-Padding: "
        for _ in range(2):  # Each request has the whole allowance.
            connection.sendall(head.ljust(settings.HEADER_BYTES - 4, b"a") + b"\r\n\r\n")
            reply = HTTPResponse(connection)
            reply.begin()
            assert reply.read() == b"{}"
        connection.sendall(head.ljust(settings.HEADER_BYTES + 1, b"a"))
        reply = HTTPResponse(connection)
        reply.begin()
        assert (reply.status, b"32,768 bytes" in reply.read()) == (431, True)
