"""Finding each place where Python, a template or a script names a message."""

import ast
import re
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, nodes

import ginrummy
from ginrummy.messages.translations import english_translation

PACKAGE = Path(ginrummy.__file__).parent
TEMPLATE_FILES = sorted((PACKAGE / "web/templates").rglob("*.html"))

_PYTHON = [
    (path.name, node)
    for folder in (PACKAGE, Path(__file__).parents[2] / "tools")
    for path in folder.rglob("*.py")
    for node in ast.walk(ast.parse(path.read_text("utf-8")))
]
PYTHON_STRINGS = {node.value for _, node in _PYTHON if isinstance(node, ast.Constant)}

_COMMENT = re.compile(r"/\*.*?\*/|^\s*//.*?$", re.DOTALL | re.MULTILINE)
# Any text under `ui.`, and any other key that is given straight to `t`.
_KEY_IN_SCRIPT = re.compile(r"""(["`])((?:ui|(?<=\bt\(.)[\w-]+)\.(?:[\w.-]|\$\{[^}]*\})+)\1""")
_WORDING_CALL = re.compile(r"\b(?:t|tParts|phrase)\(\s*$")


class Use(NamedTuple):
    place: str
    # A pattern stands for a family of keys.
    key: str | re.Pattern
    # The names of its values, or None where they cannot be seen.
    given: set[str] | None


def _family(parts):
    """None is a part that is known only when the code runs."""
    return re.compile("".join(".+" if part is None else re.escape(part) for part in parts))


def _uses_in_python():
    for file, call in _PYTHON:
        if isinstance(call, ast.Call) and getattr(call.func, "id", None) == "Message" and call.args:
            key, names = call.args[0], {keyword.arg for keyword in call.keywords}
            place, given = f"{file}:{call.lineno}", None if None in names else names
            if isinstance(key, ast.Constant):
                yield Use(place, key.value, given)
            elif isinstance(key, ast.JoinedStr):
                parts = [part.value if isinstance(part, ast.Constant) else None for part in key.values]
                yield Use(place, _family(parts), given)


def _keys_in_expression(node):
    match node:
        case nodes.Const():
            yield node.value
        case nodes.CondExpr():
            yield from (*_keys_in_expression(node.expr1), *_keys_in_expression(node.expr2))
        case nodes.Concat():
            yield _family(part.value if isinstance(part, nodes.Const) else None for part in node.nodes)


def uses_in_template(file, source):
    tree = Environment().parse(source)
    for call in tree.find_all(nodes.Call):
        if getattr(call.node, "name", None) == "t":
            given = None if call.dyn_kwargs else {keyword.key for keyword in call.kwargs}
            yield from (Use(f"{file}:{call.lineno}", key, given) for key in _keys_in_expression(call.args[0]))
    for text in tree.find_all(nodes.Const):
        if isinstance(text.value, str) and text.value in english_translation().messages:
            yield Use(f"{file}:{text.lineno}", text.value, None)


def _names_given(rest):
    """From what follows a key in a call: the names in an object that is written out there."""
    if re.match(r",?\s*\)", rest):
        return set()
    if not (opening := re.match(r",\s*\{", rest)):
        return None
    depth, outermost = 0, ""
    for char in rest[opening.end() :]:
        depth += (char in "({[") - (char in ")}]")
        if depth < 0:
            break
        outermost += char if depth == 0 else ""
    return None if "..." in outermost else set(re.findall(r"(?:^|,)\s*(\w+)", outermost))


def uses_in_script(file, source):
    code = _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), source)
    for found in _KEY_IN_SCRIPT.finditer(code):
        before, parts = code[: found.start()], re.split(r"(\$\{[^}]*\})", found[2])
        key = _family(None if part.startswith("$") else part for part in parts) if parts[1:] else found[2]
        given = _names_given(code[found.end() :]) if _WORDING_CALL.search(before[-40:]) else None
        yield Use(f"{file}:{len(before.splitlines())}", key, given)


def all_uses():
    uses = list(_uses_in_python())
    for path in TEMPLATE_FILES:
        uses += uses_in_template(path.name, path.read_text("utf-8"))
    for path in (PACKAGE / "web/static").rglob("*.js"):
        uses += uses_in_script(path.name, path.read_text("utf-8"))
    return uses
