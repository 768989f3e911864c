"""`make types`: writes the browser's types for the table, the score pad and a tournament, from Python's."""

from collections.abc import Iterator
from pathlib import Path

from msgspec import NODEFAULT, inspect

from ginrummy.room.table.message import ReplayFrameJson, TableJson
from ginrummy.web.pad.message import HeadingJson, ListedPadJson, PadJson, RulingJson, ScoreJson
from ginrummy.web.tournaments.message import ListedTournamentJson, TournamentJson

_SCRIPTS = Path(__file__).parents[1] / "src/ginrummy/web/static/js"
# Each file, with the messages whose types it holds.
TYPES_FILES: dict[Path, tuple[type, ...]] = {
    _SCRIPTS / "table/types.js": (TableJson, ReplayFrameJson),
    _SCRIPTS / "pad/types.js": (PadJson, ListedPadJson, HeadingJson, RulingJson, ScoreJson),
    _SCRIPTS / "tournaments/types.js": (TournamentJson, ListedTournamentJson),
}

_HEADER = """// Written by `make types` from {source}.py. A card is its code, such as "7H".

/** @import {{Terms}} from "../terms.js" */
"""
# The replay viewer gives the board a table with a frame's keys added.
_REPLAY_ONLY = " * @property {Layout[]} [open_hands]"
_PRIMITIVES = {
    inspect.IntType: "number",
    inspect.FloatType: "number",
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


def _typedefs(roots: tuple[type, ...]) -> Iterator[str]:
    structs: dict[str, inspect.StructType] = {}
    for root in roots:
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


def types_script(roots: tuple[type, ...]) -> str:
    source = roots[0].__module__.removeprefix("ginrummy.").replace(".", "/")
    return "\n".join([_HEADER.format(source=source), *_typedefs(roots), "export {};\n"])


if __name__ == "__main__":
    for path, messages in TYPES_FILES.items():
        path.write_text(types_script(messages), encoding="utf-8")
