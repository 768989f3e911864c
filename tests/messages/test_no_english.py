"""No error in the source is made from English: each is given a `Message`."""

import ast
from pathlib import Path

import pytest

import ginrummy

PACKAGE = Path(ginrummy.__file__).parent
MODULES = {path.relative_to(PACKAGE): ast.parse(path.read_text("utf-8")) for path in PACKAGE.rglob("*.py")}
CLASSES = [node for module in MODULES.values() for node in ast.walk(module) if isinstance(node, ast.ClassDef)]


def name_of(node):
    return getattr(node, "id", None) or getattr(node, "attr", None)


def kinds_of(base):
    children = [each.name for each in CLASSES if base in map(name_of, each.bases)]
    return {base}.union(*map(kinds_of, children))


ERRORS = kinds_of("GinError")


def is_text(node, assigned):
    """Whether the expression is written out as text, directly or by way of a variable."""
    match node:
        case ast.Constant(str()) | ast.JoinedStr():
            return True
        case ast.BinOp(left=one, right=other) | ast.IfExp(body=one, orelse=other):
            return is_text(one, assigned) or is_text(other, assigned)
        case ast.Call(func=ast.Attribute(value=text)):
            return is_text(text, assigned)
        case ast.Name(id=name):
            return any(is_text(value, {}) for value in assigned.get(name, ()))
    return False


def variables_in(scope):
    assigned = {}
    for node in ast.walk(scope):
        for target in node.targets if isinstance(node, ast.Assign) else ():
            assigned.setdefault(name_of(target), []).append(node.value)
    return assigned


def lines_with_english(module):
    shared = variables_in(ast.Module([each for each in module.body if isinstance(each, ast.Assign)], []))
    for scope in module.body:
        assigned = shared | variables_in(scope)
        errors = {*ERRORS, "HTTPException", *(["cls"] if getattr(scope, "name", None) in ERRORS else [])}
        for call in (node for node in ast.walk(scope) if isinstance(node, ast.Call)):
            name, given = name_of(call.func), [*call.args, *(keyword.value for keyword in call.keywords)]
            # A place such as `--terms` is data, and one with a space in it is a phrase.
            places = [place for place in given if name == "at" and " " in ast.unparse(place)]
            if any(is_text(each, assigned) for each in (given[1:2] if name in errors else places)):
                yield call.lineno


def test_no_error_is_made_from_a_string():
    assert [f"{path}:{line}" for path, module in MODULES.items() for line in lines_with_english(module)] == []


@pytest.mark.parametrize(
    "source",
    [
        'MalformedError("code", "No.")',
        'errors.StoreError("code", message=f"No {thing}.")',
        'GinError("code", "No " + thing if one else other)',
        'GinError("code", "No {}.".format(thing))',
        'words = f"No {thing}."; GinError("code", words)',
        'def refuse(): words = "No."; raise GinError("code", words)',
        'class LostRaceError: made = cls("code", "No.")',
        'HTTPException(404, "No.")',
        'error.at(f"Line {number}")',
    ],
)
def test_the_check_finds_english_however_it_is_written(source):
    assert list(lines_with_english(ast.parse(source))) == [1]
