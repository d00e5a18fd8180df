"""What programs may rely on: the API's names and arguments, and the commands' flags.

Running this prints it. Add a release's new lines to surface.txt, and never remove one.
"""

import inspect

import click

import netforge
from netforge.cli.root import COMMANDS, root


def surface():
    for name in netforge.__all__:
        yield name
        value = getattr(netforge, name)
        if inspect.isfunction(value):
            yield from _arguments(name, value)
        elif name != "Puzzle":
            yield from _members(name, value)
    for command in COMMANDS:
        yield from _flags(command)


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


def _flags(command):
    for option in root.get_command(None, command).params:
        if isinstance(option, click.Option):
            yield from (f"netforge {command} {flag}" for flag in option.opts)
        for choice in getattr(option.type, "choices", ()):
            yield f"netforge {command} {option.opts[-1]} {choice}"


if __name__ == "__main__":
    print("\n".join(surface()))
