"""What a simulated player does at a served page."""

import pytest
from playwright.sync_api import expect

from tests.server.serving import Player

expect.set_options(timeout=30_000)

on_one_database = pytest.mark.parametrize("new_database", ["sqlite"], indirect=True)


def says(visitor, selector, text):
    expect(visitor.page.locator(selector)).to_contain_text(text)


def submit(visitor, field, text):
    visitor.page.fill(field, text)
    visitor.page.press(field, "Enter")


def join(visitor, name):
    if not visitor.sees("#account"):
        visitor.click("#open-account")
    submit(visitor, "#join-name", name)
    says(visitor, "#account-status", "You ")
    visitor.page.wait_for_selector("#new-name")


def choose(visitor, number):
    visitor.click(f"#tabs button:nth-child({number})")


def begin(visitor):
    visitor.click("#start-ranked")
    visitor.page.wait_for_selector("#cover", state="hidden")


def race(visitor, server, puzzle, seconds):
    begin(visitor)
    server.clock.advance(seconds)
    visitor.solve(puzzle)


def table_is(visitor, *cells):
    expect(visitor.page.locator("#board-table :is(td, th)")).to_have_text([*cells])


def token_of(visitor):
    return visitor.page.evaluate("JSON.parse(localStorage['netforge:/:player']).token")


def joined(visit, server, name, site=None):
    visitor = visit(server, f"{site or server.address}/")
    visitor.click("#join-from-cover")
    join(visitor, name)
    visitor.click("#close-account")
    return visitor


def player_of(visitor, server):
    return Player(server, token_of(visitor))


def wait(server, seconds, *visitors):
    """Let the same time pass for the server and for these visitors."""
    server.clock.advance(seconds)
    for visitor in visitors:
        visitor.wait(seconds)


def is_in_view(visitor, selector):
    expect(visitor.page.locator(selector).first).to_be_in_viewport(ratio=0.99)
