"""What programs may rely on: the API's names and arguments, the commands' flags and the routes.

Running this prints it. Add a release's new lines to surface.txt, and never remove one.
"""

import inspect
from unittest.mock import Mock

import click
from fastapi import FastAPI

import netforge
from netforge.cli.root import COMMANDS, root
from netforge.server.owner import Leaderboard
from netforge.server.web.routes import Routes


def surface():
    for name in netforge.__all__:
        yield name
        value = getattr(netforge, name)
        if inspect.isfunction(value):
            yield from _arguments(name, value)
        elif name != "Puzzle":
            yield from _members(name, value)
    for command in COMMANDS:
        yield from _flags(command, root.get_command(None, command))
    for name, method in inspect.getmembers(Leaderboard, inspect.isfunction):
        if not name.startswith("_"):
            yield from _arguments(f"leaderboard().{name}", method)
    app = FastAPI()
    Routes(Mock(), Mock(), 0).add_to(app)
    for route in app.routes:
        if route.path.startswith("/api/"):
            yield from (f"{method} {route.path}" for method in sorted(route.methods))


def _arguments(name, function):
    for position, argument in enumerate(inspect.signature(function).parameters.values()):
        default = "" if argument.default is argument.empty else f"={argument.default!r}"
        if argument.kind is argument.VAR_POSITIONAL:
            yield f"{name}(*{argument.name})"
        elif argument.kind is argument.KEYWORD_ONLY:
            yield f"{name}(*, {argument.name}{default})"
        else:
            yield f"{name}({position}: {argument.name}{default})"


def _members(name, cls):
    yield from (f"{name} is a {base.__name__}" for base in cls.__mro__[1:-1])
    for position, field in enumerate(getattr(cls, "_fields", ())):
        yield f"{name}[{position}]: {field}"


def _flags(command, declared):
    for name, part in getattr(declared, "commands", {}).items():
        yield from _flags(f"{command} {name}", part)
    for option in declared.params:
        if isinstance(option, click.Option):
            yield from (f"netforge {command} {flag}" for flag in option.opts)
        for choice in getattr(option.type, "choices", ()):
            yield f"netforge {command} {option.opts[-1]} {choice}"


if __name__ == "__main__":
    print("\n".join(surface()))
