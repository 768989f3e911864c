"""The source and the catalogue agree: every key has words, and every placeholder gets a value."""

import json
import pickle
import re
from string import Formatter

import pytest

from ginrummy import GinError, MalformedError
from ginrummy.messages import Message, english
from ginrummy.messages.translations import LOCALES, english_translation
from ginrummy.web.language.browser_files import BROWSER_PREFIXES
from tests.messages.uses import PYTHON_STRINGS, all_uses, uses_in_script, uses_in_template

SOURCE = (LOCALES / "en.po").read_bytes()
TEMPLATES = english_translation().messages
USES = all_uses()
WRITTEN_WHOLE = {use.key for use in USES}


def keys_of(use):
    if isinstance(use.key, str):
        return [use.key] if use.key in TEMPLATES else []
    return list(filter(use.key.fullmatch, TEMPLATES))


def values_needed(key):
    named = {name for template in TEMPLATES[key] for _, name, _, _ in Formatter().parse(template) if name}
    return named | {"count"} if key in english_translation().plural_keys else named


def is_wrong(use):
    """A family leaves out the keys that are written whole elsewhere, and those of families below it."""
    keys = keys_of(use)
    depth = min((key.count(".") for key in keys), default=0)
    own = [key for key in keys if key == use.key or (key.count(".") == depth and key not in WRITTEN_WHOLE)]
    return not keys or (use.given is not None and any(values_needed(key) - use.given for key in own))


def test_every_message_in_the_source_has_words_and_is_given_their_values():
    wrong = [f"{use.place} {use.key}" for use in USES if is_wrong(use)]
    assert not wrong, "\n".join(wrong)


def test_every_key_in_the_catalogue_is_used():
    used = PYTHON_STRINGS | {key for use in USES for key in keys_of(use)}
    assert [key for key in TEMPLATES if key not in used] == []


def test_scripts_use_only_messages_that_a_browser_is_sent_and_can_fill_in():
    keys = {key for use in USES if ".js:" in use.place for key in keys_of(use)}
    assert [key for key in keys if not key.startswith(BROWSER_PREFIXES)] == []
    assert [key for key in keys if re.search(r"\{\w+[:!.]", "".join(TEMPLATES[key]))] == []


@pytest.mark.parametrize(
    ("find", "source", "wrong"),
    [
        (uses_in_template, '{{ t("page.error.status", status=404) }}', False),
        (uses_in_template, '{{ t("page.error.status", code=404) }}', True),
        (uses_in_template, '{{ t("page.error.404" if lost else "page.error.none") }}', True),
        (uses_in_template, '{{ t("page.no-such." ~ name) }}', True),
        (uses_in_script, 't("ui.language.letters", { letters: of(pack) })', False),
        (uses_in_script, 'el("p", {}, t("ui.language.letters"), letters)', True),
        (uses_in_script, 't("ui.language.letters", { pack: of(letters) })', True),
        (uses_in_script, 'const labels = ["ui.language.none"];', True),
        (uses_in_script, "t(`ui.no-such.${name}`)", True),
    ],
)
def test_the_check_finds_a_missing_key_or_value(find, source, wrong):
    assert any(map(is_wrong, find("example", source))) == wrong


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
        (",", 12345, "12,345"),
        ("fine-percent", 0.1234, "12.3%"),
        ("fine-signed", -0.001, "+0.00"),
        ("signed", 3, "+3.0"),
        ("signed", -12.34, "−12.3"),
    ],
)
def test_a_template_can_format_lists_and_figures(spec, value, words):
    assert english().format_field(value, spec) == words
