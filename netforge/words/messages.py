"""What a message is, and the checks on a translator's.

message      a text with placeholders, or a table of forms
forms        texts or further tables, one of them `other`; `by` names the argument that chooses
placeholder  {name}, {Name} with a capital, {name:phrase} through another message of the same
             part, and {name|or} for a list of alternatives
"""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from netforge.core.errors import InputError
from netforge.core.tables import naming, unknown

Message = str | dict[str, Any]
PLACEHOLDER = re.compile(r"\{([A-Za-z][a-z0-9_]*)(?::([a-z0-9_.]+))?(\|or)?\}")


def flattened(table: Mapping[str, Any], prefix: str = "") -> dict[str, Any]:
    """Gather the messages in nested tables under dotted keys."""
    messages: dict[str, Any] = {}
    for name, value in table.items():
        if isinstance(value, dict) and "other" not in value:
            messages |= flattened(value, f"{prefix}{name}.")
        else:
            messages[prefix + name] = value
    return messages


def part_of(key: str) -> str:
    return key.partition(".")[0]


def texts_of(message: Message) -> Iterator[str]:
    if isinstance(message, str):
        yield message
    elif isinstance(message, dict) and "other" in message:
        for name, form in message.items():
            if name != "by":
                yield from texts_of(form)
    else:
        raise InputError(f"expected text in quotes, or forms with `other`, not {message!r}")


def phrases_of(key: str, message: Message) -> set[str]:
    """Find the keys of the messages that a message's placeholders go through."""
    found = PLACEHOLDER.findall(" ".join(texts_of(message)))
    return {f"{part_of(key)}.{phrase}" for _, phrase, _ in found if phrase}


def arguments_of(message: Message) -> set[str]:
    if isinstance(message, str):
        return {name.lower() for name, _, _ in PLACEHOLDER.findall(message)}
    names = {str(message["by"])} if "by" in message else set()
    return names.union(*(arguments_of(form) for name, form in message.items() if name != "by"))


def check_translation(own: Mapping[str, Message], english: Mapping[str, Message]) -> None:
    """A language may add phrases of its own, such as a noun in another case, but no other key."""
    phrases = {key: phrases_of(key, message) for key, message in english.items()}
    english_phrases = set().union(*phrases.values())
    for key, message in own.items():
        if key not in english and key.rpartition(".")[0] in english:
            raise InputError(f"`{key.rpartition('.')[0]}` needs the form `other`")
        with naming(f"`{key}`"):
            phrases[key] = phrases_of(key, message)
    used = english_phrases.union(*phrases.values())
    for key, message in own.items():
        if key not in english and key not in used:
            raise unknown("message", key, [*english] if key.count(".") else ["language"])
        with naming(f"`{key}`"):
            _check_braces(message)
            _check_phrases(key, phrases, ())
            if key in english:
                _check_arguments(message, english[key], is_phrase=key in english_phrases)


def missing_forms(own: Mapping[str, Message], english: Mapping[str, Message]) -> list[str]:
    """List the missing forms that are named for a value, as `left`. Plurals vary by language."""
    return [
        f"{key}.{name}"
        for key, forms in english.items()
        if isinstance(forms, dict) and isinstance(own.get(key), dict)
        for name in forms
        if name not in own[key] and name not in ("by", "one") and not name.isdigit()
    ]


def _check_braces(message: Message) -> None:
    for text in texts_of(message):
        if re.search("[{}]", PLACEHOLDER.sub("", text)):
            raise InputError(f"braces must hold a placeholder, such as {{count}}: {text!r}")


def _check_arguments(message: Message, english: Message, *, is_phrase: bool) -> None:
    free = {"value"} if is_phrase else set()
    wanted, found = arguments_of(english) - free, arguments_of(message) - free
    if found != wanted:
        wanted_text, found_text = (
            ", ".join(f"{{{name}}}" for name in sorted(names)) or "none"
            for names in (wanted, found)
        )
        raise InputError(f"its placeholders must be {wanted_text}, not {found_text}")


def _check_phrases(key: str, phrases: Mapping[str, set[str]], above: tuple[str, ...]) -> None:
    if key not in phrases:
        raise InputError(f"a placeholder goes through `{key}`, but there is no such message")
    if key in above:
        raise InputError(f"`{key}` goes through itself")
    for phrase in sorted(phrases[key]):
        _check_phrases(phrase, phrases, (*above, key))
