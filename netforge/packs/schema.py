"""The pack format as a JSON Schema, and as the TypeScript that follows from it."""

from __future__ import annotations

import json
from collections.abc import Iterator
from importlib.resources import files
from typing import Any

Schema = dict[str, Any]

HEADING = "// The types of a netforge pack, from `netforge schema --format typescript`."
PLAIN_TYPES = {"integer": "number", "string": "string", "boolean": "boolean", "null": "null"}


def json_schema() -> str:
    return files("netforge.packs").joinpath("pack.schema.json").read_text(encoding="utf-8")


def typescript() -> str:
    """Declare a type for the pack and for each definition. Limits and conditions are left out."""
    pack = json.loads(json_schema())
    definitions = pack["$defs"]
    writer = _TypeWriter({f"#/$defs/{key}": one["title"] for key, one in definitions.items()})
    return "\n\n".join([HEADING, *map(writer.declaration, (pack, *definitions.values()))]) + "\n"


class _TypeWriter:
    def __init__(self, titles: dict[str, str]) -> None:
        self.titles = titles  # by reference

    def declaration(self, schema: Schema) -> str:
        name, body = schema["title"], self.type_of(schema, "")
        if "properties" in schema:
            bases = "".join(
                f"extends {self.titles[one['$ref']]} " for one in schema.get("allOf", ())
            )
            return "\n".join([*_comment(schema, ""), f"export interface {name} {bases}{body}"])
        return "\n".join([*_comment(schema, ""), f"export type {name} = {body};"])

    def type_of(self, schema: Schema, indent: str) -> str:
        if "$ref" in schema:
            return self.titles[schema["$ref"]]
        if "const" in schema:
            return json.dumps(schema["const"])
        if "enum" in schema:
            return " | ".join(map(json.dumps, schema["enum"]))
        if choices := schema.get("oneOf") or schema.get("anyOf"):
            return " | ".join(self.type_of(choice, indent) for choice in choices)
        if schema["type"] == "array":
            return self._array(schema, indent)
        if schema["type"] == "object":
            return self._object(schema, indent)
        names = schema["type"] if isinstance(schema["type"], list) else [schema["type"]]
        return " | ".join(PLAIN_TYPES[name] for name in names)

    def _array(self, schema: Schema, indent: str) -> str:
        if "maxItems" in schema:
            members = schema.get("prefixItems") or [schema["items"]] * schema["maxItems"]
            return f"[{', '.join(self.type_of(member, indent) for member in members)}]"
        member = self.type_of(schema["items"], indent)
        return f"({member})[]" if " | " in member and "{" not in member else f"{member}[]"

    def _object(self, schema: Schema, indent: str) -> str:
        if "properties" not in schema:
            values = schema.get("additionalProperties")
            return f"Record<string, {self.type_of(values, indent) if values else 'unknown'}>"
        lines, inner = ["{"], f"{indent}  "
        for key, value in schema["properties"].items():
            mark = "" if key in schema.get("required", ()) else "?"
            lines += [*_comment(value, inner), f"{inner}{key}{mark}: {self.type_of(value, inner)};"]
        return "\n".join([*lines, f"{indent}}}"])


def _comment(schema: Schema, indent: str) -> Iterator[str]:
    if "description" in schema:
        yield f"{indent}/** {schema['description']} */"
