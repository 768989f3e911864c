"""Each language's file is whole and sound, and the tool that keeps it so."""

import shutil
import subprocess

import pytest
from babel import Locale

from ginrummy.messages import Catalogue, Message
from ginrummy.messages.faults import faults_in
from ginrummy.messages.translations import LOCALES, language_files, read_translation
from tests.messages.languages import write_language, write_pseudo_language
from tests.support.missing import skip_or_fail
from tools import translate

FILES = language_files(LOCALES)
POINTS = "page.rules-picker.points"
LINK = "page.frame.old-browser.still.html"


def check_with_msgfmt(file):
    if not shutil.which("msgfmt"):
        skip_or_fail("Checking the catalogues needs GNU gettext: install it, as with `apt install gettext`.")
    done = subprocess.run(["msgfmt", "--check", "-o", "-", file], capture_output=True, check=False)
    assert done.returncode == 0, done.stderr.decode()


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_a_language_has_every_message_and_no_fault(file):
    assert translate.needs(file) == []
    check_with_msgfmt(file)


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_counts_of_0_1_and_2_share_a_form_just_where_unicode_says_so(file):
    translation = read_translation(file)
    kinds = [Locale.parse(translation.locale).plural_form(count) for count in range(3)]
    forms = [translation.form_for(count) for count in range(3)]
    assert list(map(forms.index, forms)) == list(map(kinds.index, kinds))


@pytest.mark.parametrize(
    ("language", "forms", "words"),
    [
        ("de", ["{count} Punkt", "{count} Punkte"], ["0 Punkte", "1 Punkt", "2 Punkte"]),
        ("fr", ["{count} point", "{count} points"], ["0 point", "1 point", "2 points"]),
        ("pl", ["{count} punkt", "{count} punkty", "{count} punktów"], ["0 punktów", "1 punkt", "2 punkty"]),
        ("fr", ["", ""], ["0 points", "1 point", "2 points"]),
    ],
)
def test_a_count_chooses_the_plural_by_the_rule_of_the_language_that_words_it(
    tmp_path, language, forms, words
):
    catalogue = Catalogue(read_translation(write_language(tmp_path, language, {POINTS: forms})))
    assert [catalogue.render(Message(POINTS, count=count)) for count in range(3)] == words


@pytest.mark.parametrize(
    ("key", "words", "fault"),
    [
        ("no.such-key", "Non", "no such message"),
        ("page.error.status", "Erreur {statut}", "placeholders"),
        ("page.error.status", "Erreur", "placeholders"),
        ("page.error.status", "Erreur {status:card}", "placeholders"),
        ("page.error.status", "Erreur {status.real}", "placeholders"),
        ("page.error.status", "Erreur {status", "brace"),
        ("page.error.status", "<b>Erreur</b> {status}", "no markup"),
        ("page.error.status", "Erreur&nbsp;{status}", "no markup"),
        ("page.error.status", ["Erreur {status}", "Erreurs {status}"], "no plural"),
        (LINK, r"Lisez <a href=\"/apprendre\">les règles</a>.", "markup"),
        (LINK, r"Lisez </a>les règles<a href=\"/learn\">.", "nested"),
        (POINTS, "{count} points", "needs plural"),
        (POINTS, ["{count} point"], "lacks a plural"),
        (POINTS, ["un point", "{count} points"], "several counts"),
    ],
)
def test_a_fault_is_found(tmp_path, key, words, fault):
    assert fault in faults_in(read_translation(write_language(tmp_path, "fr", {key: words})))[key]


def test_the_pseudo_language_is_whole(tmp_path):
    assert translate.needs(write_pseudo_language(tmp_path)) == []


def test_a_translator_starts_a_language_sends_in_a_batch_and_sees_what_has_changed(
    tmp_path, monkeypatch, capsys
):
    few = [
        entry for entry in translate.english_entries() if entry.id in ("page.error.status", (POINTS, POINTS))
    ]
    monkeypatch.setattr(translate, "english_entries", lambda: few)
    file, batch = tmp_path / "pl.po", tmp_path / "batch.txt"

    assert translate.main(["pl", "--todo"], tmp_path) == 1
    todo = capsys.readouterr().out
    assert '#. English: Error {status}\nmsgid "page.error.status"\nmsgstr ""' in todo
    for empty in ("msgstr", "[0]", "[1]", "[2]"):
        todo = todo.replace(
            f'{empty} ""', f'{empty} "{{status}} błąd"' if empty == "msgstr" else f'{empty} "{{count}} pkt"'
        )
    batch.write_text(todo, "utf-8")
    assert translate.main(["pl", "--merge", str(batch)], tmp_path) == 0
    check_with_msgfmt(file)

    file.write_text(file.read_text("utf-8").replace("English: Error", "English: Mistake"), "utf-8")
    assert translate.needs(file) == [("page.error.status", "has new English")]
    assert translate.main(["pl"], tmp_path) == 1
    assert '#, fuzzy\nmsgid "page.error.status"\nmsgstr "{status} błąd"' in file.read_text("utf-8")
    assert "page.error.status" not in read_translation(file).messages


@pytest.mark.parametrize("language", ["en", "klingon", "../de"])
def test_the_tool_refuses_what_is_no_language_to_translate_into(tmp_path, language):
    with pytest.raises(SystemExit):
        translate.main([language], tmp_path)
    assert list(tmp_path.iterdir()) == []
