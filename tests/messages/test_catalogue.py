"""The source and the catalogue agree: every key has words, and every placeholder gets a value."""

import ast
import json
import pickle
import re
from pathlib import Path
from string import Formatter

import pytest

import ginrummy
from ginrummy import GinError, MalformedError
from ginrummy.messages import Message, english
from ginrummy.messages.translations import LOCALES, read_entries

SOURCE = (LOCALES / "en.po").read_bytes()
TEMPLATES = {
    entry.id[0] if entry.pluralizable else entry.id: entry.string if entry.pluralizable else (entry.string,)
    for entry in read_entries(LOCALES / "en.po")
    if entry.id
}
NODES = [
    (path.name, node)
    for folder in (Path(ginrummy.__file__).parent, Path(__file__).parents[2] / "tools")
    for path in folder.rglob("*.py")
    for node in ast.walk(ast.parse(path.read_text("utf-8")))
]
MESSAGES = [
    (file, node)
    for file, node in NODES
    if isinstance(node, ast.Call) and getattr(node.func, "id", None) == "Message" and node.args
]


def placeholders(key):
    return {name for template in TEMPLATES[key] for _, name, _, _ in Formatter().parse(template) if name}


def key_pattern(node):
    """A key that is written as an f-string stands for a family of keys."""
    parts = [re.escape(part.value) if isinstance(part, ast.Constant) else ".+" for part in node.values]
    return re.compile("".join(parts))


def test_every_message_in_the_source_has_words_and_is_given_their_values():
    wrong = []
    for file, call in MESSAGES:
        key, given = call.args[0], {keyword.arg for keyword in call.keywords}
        if isinstance(key, ast.Constant):
            keys = [key.value] if key.value in TEMPLATES else []
        elif isinstance(key, ast.JoinedStr):
            keys = list(filter(key_pattern(key).fullmatch, TEMPLATES))
        else:
            continue
        if not keys or (None not in given and any(placeholders(each) - given for each in keys)):
            wrong.append(f"{file}:{call.lineno} {ast.unparse(key)}")
    assert wrong == []


def test_every_key_in_the_catalogue_is_used():
    written = {node.value for _, node in NODES if isinstance(node, ast.Constant)}
    families = [key_pattern(call.args[0]) for _, call in MESSAGES if isinstance(call.args[0], ast.JoinedStr)]
    keys = {key for key in TEMPLATES if not key.startswith(("ui.", "page."))}
    assert [key for key in keys - written if not any(f.fullmatch(key) for f in families)] == []


def test_no_key_is_there_twice():
    keys = re.findall(rb'^msgid "\S+"$', SOURCE, re.MULTILINE)
    assert len(keys) == len(set(keys))


def test_a_message_survives_json_with_the_messages_inside_it():
    message = Message("at-place", place=Message("quoted", text="{x}"), problem="gone", cards=["TH", "AS"])
    assert Message.from_json(json.loads(json.dumps(message.as_json()))) == message
    assert str(message) == "“{x}”: gone"


def test_an_unknown_key_is_never_shown_as_if_it_were_words():
    with pytest.raises(KeyError, match=r"no\.such-key"):
        str(Message("no.such-key"))


def test_a_program_can_still_make_an_error_from_its_own_sentence():
    error = pickle.loads(pickle.dumps(MalformedError("mine", "Not {this} one.").at("Line 3")))
    assert isinstance(error, GinError)
    assert (error.code, error.message, str(error)) == ("mine", *["Line 3: Not {this} one."] * 2)
    assert error.args == ("mine", error.message)
    assert str(error.detail) == error.message


@pytest.mark.parametrize(
    ("spec", "value", "words"),
    [
        ("and", ["a", "b", Message("quoted", text="c")], "a, b and “c”"),
        ("or", ["a"], "a"),
        ("cards-and", ["TH", "AS"], "10♥ and A♠"),
        ("cards-or", ["TH", "AS", "2C"], "10♥, A♠ or 2♣"),
        ("percent", 0.07, "7%"),
        ("signed", 3, "+3.0"),
        ("signed", -12.34, "−12.3"),
    ],
)
def test_a_template_can_format_lists_and_figures(spec, value, words):
    assert english().format_field(value, spec) == words
