"""`make types`: writes the browser's types for the table message from its one declaration, in Python."""

from collections.abc import Iterator
from pathlib import Path

from msgspec import NODEFAULT, inspect

from ginrummy.room.table.message import ReplayFrameJson, TableJson

TYPES_FILE = Path(__file__).parents[1] / "src/ginrummy/web/static/js/table/types.js"

_HEADER = """// Written by `make types` from room/table/message.py. A card is its code, such as "7H".

/** @import {Terms} from "../terms.js" */
"""
# The replay viewer gives the board a table with a frame's keys added.
_REPLAY_ONLY = " * @property {Layout[]} [open_hands]"
_PRIMITIVES = {
    inspect.IntType: "number",
    inspect.StrType: "string",
    inspect.BoolType: "boolean",
    inspect.NoneType: "null",
}


def _name(struct: inspect.StructType) -> str:
    return struct.cls.__name__.removesuffix("Json")


def _jsdoc(kind: inspect.Type, structs: dict[str, inspect.StructType]) -> str:
    """The type as JSDoc writes it. Any struct that it mentions is added to `structs`."""
    match kind:
        case inspect.Metadata(type=inner, extra_json_schema=schema):
            return str((schema or {}).get("title") or _jsdoc(inner, structs))
        case inspect.StructType():
            structs.setdefault(_name(kind), kind)
            return _name(kind)
        case inspect.UnionType(types=choices):
            return " | ".join(_jsdoc(choice, structs) for choice in choices)
        case inspect.LiteralType(values=values):
            return " | ".join(f'"{value}"' for value in values)
        case inspect.CollectionType(item_type=item) | inspect.TupleType(item_types=(item, *_)):
            written = _jsdoc(item, structs)
            return f"({written})[]" if "|" in written else f"{written}[]"
        case inspect.DictType(value_type=value):
            return f"Record<string, {_jsdoc(value, structs)}>"
    return _PRIMITIVES[type(kind)]


def _typedefs() -> Iterator[str]:
    structs: dict[str, inspect.StructType] = {}
    for root in (TableJson, ReplayFrameJson):
        _jsdoc(inspect.type_info(root), structs)
    written: set[str] = set()
    while name := next((name for name in structs if name not in written), None):
        written.add(name)
        lines = [f" * @typedef {{object}} {name}"]
        for field in structs[name].fields:
            # A field that is UNSET by default is left out of the JSON.
            is_optional = not field.required and field.default is NODEFAULT
            key = f"[{field.name}]" if is_optional else field.name
            lines.append(f" * @property {{{_jsdoc(field.type, structs)}}} {key}")
        yield "\n".join(["/**", *lines, *([_REPLAY_ONLY] if name == "Table" else []), " */\n"])


def types_script() -> str:
    return "\n".join([_HEADER, *_typedefs(), "export {};\n"])


if __name__ == "__main__":
    TYPES_FILE.write_text(types_script(), encoding="utf-8")
