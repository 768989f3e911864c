"""No template has words of its own. The reference for the API is documentation, and stays in English."""

import re
from html.parser import HTMLParser

import pytest
from jinja2 import Environment, nodes

from tests.messages.uses import TEMPLATE_FILES

# Names, and the addresses and attributes that macros make.
NOT_WORDS = re.compile(r'Gin Rummy|GBP|^\s*/\S+|[\w-]+="[^"]*"')
READ_ATTRIBUTES = {"alt", "aria-label", "aria-description", "label", "placeholder", "title"}


class Words(HTMLParser):
    """Collects what a reader is shown, but for commands."""

    def __init__(self):
        super().__init__()
        self.shown = []

    def handle_starttag(self, _tag, attributes):
        self.shown += [value for name, value in attributes if name in READ_ATTRIBUTES and value]

    def handle_data(self, data):
        if self.lasttag != "pre":
            self.shown.append(data)


def words_in(source):
    jinja, parser = Environment(), Words()
    parser.feed("".join(text if kind == "data" else " " for _, kind, text in jinja.lex(source)))
    parser.close()
    # In an expression, names and classes are in lower case and cards in capitals.
    constants = [str(node.value) for node in jinja.parse(source).find_all(nodes.Const)]
    labels = [
        text for text in constants if re.match("[A-Z][a-z]", text) and text not in ("True", "False", "None")
    ]
    texts = (NOT_WORDS.sub("", text).strip() for text in (*parser.shown, *labels))
    return [text for text in texts if re.search("[A-Za-z]{2}", text)]


def test_no_template_has_words_of_its_own():
    pages = [path for path in TEMPLATE_FILES if path.parent.name != "api"]
    found = {f"{path.parent.name}/{path.name}": words_in(path.read_text("utf-8")) for path in pages}
    assert {name: words for name, words in found.items() if words} == {}


@pytest.mark.parametrize(
    "source",
    [
        "<p>{{ count }} points</p>",
        "{% block title %}Play{% endblock %}",
        '<nav aria-label="Main {{ name }}">',
        '<input placeholder="name">',
        '{{ "Yes" if won else t("page.common.no") }}',
    ],
)
def test_the_check_finds_words_however_they_are_written(source):
    assert len(words_in(source)) == 1
