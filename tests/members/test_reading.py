"""Finding the names in a club's spreadsheet.

`files/club.fods` was written as text. LibreOffice Calc 7.4 saved every other file in `files/` from it, with
`soffice --headless --convert-to`. No file here was saved by Excel: `excel_text` imitates its text formats.
"""

import csv
import io
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ginrummy.accounts.member_list.entries import entries_of, shorten
from ginrummy.accounts.member_list.layout import find_names
from ginrummy.accounts.member_list.listing import MAX_FILE_BYTES, MAX_ROWS, MAX_UNPACKED_BYTES, Choice
from ginrummy.accounts.member_list.reader import read_listing
from ginrummy.accounts.member_list.sheets import read_sheets
from ginrummy.errors import MalformedError
from tests.members.club import FILES

CLUB = [
    (4, "Ann Lee"),
    (5, "Seán O’Brien"),
    (6, "Jürgen Müller"),
    (8, "Marie-Hélène d'Arc"),
    (9, "María Á. Fernández de la Cruz"),
    (11, "Cher"),
]
CLUB_LEFT_OUT = {10: "Row 4 has the same name", 12: "no name", 14: "does not look like"}


def read(data, **choice):
    return find_names(read_sheets(data.encode() if isinstance(data, str) else data), Choice(**choice))


def found(data, **choice):
    """The rows and names to add, and why the other rows are not."""
    listing = read(data, **choice)
    assert listing.question is None
    entries = list(entries_of(listing.lines))
    added = [(entry.row, entry.name) for entry in entries if not entry.why_not]
    return added, {entry.row: str(entry.why_not) for entry in entries if entry.why_not}


def names(data, **choice):
    return [name for _, name in found(data, **choice)[0]]


def assert_is_the_club(data):
    added, left_out = found(data)
    assert added == CLUB
    assert left_out.keys() == CLUB_LEFT_OUT.keys()
    assert all(words in left_out[row] for row, words in CLUB_LEFT_OUT.items())


def repacked(name, change):
    """A workbook with the text of its parts changed."""
    out = io.BytesIO()
    with zipfile.ZipFile(FILES / name) as old, zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as new:
        for part in old.namelist():
            new.writestr(part, change(part, old.read(part)))
    return out.getvalue()


@pytest.mark.parametrize("name", ["club.ods", "club.xlsx", "club.xls", "club.csv", "club-semicolons.csv"])
def test_files_that_libreoffice_saved(name):
    assert_is_the_club((FILES / name).read_bytes())


def excel_text(separator, encoding, first_line=""):
    out = io.StringIO()
    rows = csv.reader(io.StringIO((FILES / "club.csv").read_text("utf-8")))
    csv.writer(out, delimiter=separator, lineterminator="\r\n").writerows(rows)
    return (first_line + out.getvalue()).encode(encoding)


@pytest.mark.parametrize(
    "form",
    [
        pytest.param((",", "utf-8-sig"), id="CSV UTF-8"),
        pytest.param((",", "cp1252"), id="CSV"),
        pytest.param((";", "cp1252"), id="CSV in Europe"),
        pytest.param(("\t", "utf-16"), id="Unicode text"),
        pytest.param(("!", "utf-8-sig", "sep=!\r\n"), id="a declared separator"),
        pytest.param(("|", "utf-8"), id="another list separator"),
    ],
)
def test_text_as_excel_writes_it(form):
    assert_is_the_club(excel_text(*form))


@pytest.mark.parametrize(
    "text",
    [
        "Ann Lee\nBo Ray",
        "\n  Ann   Lee \r\r\nBo\u00a0Ray\n\n\x1a",
        "1. Ann Lee\n2. Bo Ray",
        "Tuesday Gin Club\nAnn Lee\nBo Ray",
        "The Old Mill\n\nAnn Lee\nBo Ray",
        "Members\nAnn Lee\nBo Ray",
        "Name\nLee, Ann\nRay, Bo",
        '"Lee, Ann"\n"Ray, Bo"',
        "Lee, Ann;01632 960001\nRay, Bo;01632 960002",
        "1,Ann Lee,ann@example.org,yes\n2,Bo Ray,bo@example.org,no",
        "Name        Phone\nAnn Lee     01632 960001\nBo Ray      01632 960002",
        "Members, 2027\n\nNo.;NAME:;Partner's name\n1;Ann Lee;Cy Dean\n2;Bo Ray;",
        "Members\nMember,Name\n101,Ann Lee\n102,Bo Ray",
        "Player,Town\nAnn Lee,Leeds\nBo Ray,York",
        'last_name, first_name, notes\nLee, Ann, "two\nlines"\nRay, Bo,',
        "Name,Surname\nAnn,Lee\nBo,Ray",
        "Name,Surname\nAnn Lee,Lee\nBo Ray,Ray",
        "Name;Vorname\nLee;Ann\nRay;Bo",
        "Name, Vorname;Ort\nLee, Ann;Bonn\nRay, Bo;Ulm",
        "NOM\tPrénom(s)\nLee\tAnn\nRay\tBo",
        "Apellidos|Nombre\nLee|Ann\nRay|Bo",
        "Name,Paid\nAnn Lee,5\nName,Paid\nBo Ray,5\nTotal,10\n2 members\nUpdated 3 March 2027",
    ],
)
def test_lists_as_people_type_them(text):
    assert names(text) == ["Ann Lee", "Bo Ray"]


def test_two_surnames_and_a_suffix_keep_their_places():
    assert names("Primer apellido;Segundo apellido;Nombre\nGil;Gil;Eva") == ["Eva Gil Gil"]
    assert names("Name\nSam Lee, Jr.\nLee, Tom, III") == ["Sam Lee Jr.", "Tom Lee III"]


def test_rows_are_numbered_as_a_spreadsheet_shows_them():
    assert found('sep=,\nName,Notes\nAnn,"a\nb"\n\nBo,')[0] == [(2, "Ann"), (4, "Bo")]


@pytest.mark.parametrize(
    ("text", "choice"),
    [
        ("Lee,Ann\nRay,Bo", {"columns": ("B", "a")}),
        ("Ann Lee,Leeds\nBo Ray,York", {"columns": ("1",)}),
        ("Name,Name\nAnn Lee,Cy Dean\nBo Ray,Di Fox", {"columns": ("A",)}),
        ("First name,Fam.\nAnn,Lee\nBo,Ray", {"columns": ("First name", "fam.")}),
        ("Naam,Telefoon\nAnn Lee,0612345678\nBo Ray,0612345679", {"columns": ("Naam",)}),
        ("Voornaam,Achternaam\nAnn,Lee\nBo,Ray", {"columns": ("A", "B"), "first_row": 2}),
    ],
)
def test_unclear_columns_are_asked_for(text, choice):
    listing = read(text)
    assert (listing.question.key, listing.lines) == ("members.which-columns", [])
    assert names(text, **choice) == ["Ann Lee", "Bo Ray"]


def test_two_sheets_of_names_are_asked_about():
    data = repacked("club.ods", lambda _, text: text.replace(b">Evening<", b">Name<"))
    listing = read(data)
    assert (listing.question.key, listing.sheets) == ("members.which-sheet", ["Dates", "Members"])
    assert found(data, sheet="members")[0] == CLUB


def test_names_that_cannot_be_added_say_why():
    added, left_out = found(f"Name\nAnn Lee\nANN  LEE\nАnn Lee\nAna Bot\n{'x' * 33}\nann@example.org\n#N/A")
    assert added == [(2, "Ann Lee")]
    reasons = ["Row 2", "Row 2", "taken for a bot", "up to 32", "does not look", "does not look"]
    assert [words in why for words, why in zip(reasons, left_out.values(), strict=True)] == [True] * 6


@pytest.mark.parametrize(
    ("name", "short"),
    [
        ("Jan van der Berg", "Jan van der Berg"),
        ("Elizabeth Margaret Anne Cholmondeley", "Elizabeth M. Anne Cholmondeley"),
        ("Alexandrina Featherstonehaugh-Smythe", "A. Featherstonehaugh-Smythe"),
    ],
)
def test_a_long_name_gets_as_few_initials_as_will_do(name, short):
    assert shorten(name) == short


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "No names"),
        (b"Name,Phone\n,\n", "No names"),
        (b'Name\nAnn Lee\n"Bo Ray\nCy Dean\n', "row 3 is never closed"),
        (b"\x89PNG\r\n\x1a\n\0\0\0", "cannot be read"),
        (b"<html><td>Ann Lee</td>", "cannot be read"),
        ((FILES / "club.xlsx").read_bytes()[:3000], "cannot be read"),
        (b"Ann Lee\n" * (MAX_ROWS + 1), f"more than {MAX_ROWS} rows"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(data, words):
    with pytest.raises(MalformedError, match=words):
        read(data)


FAR_CELL = b'<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>'
NEARER_CELL = b'<row r="900000"><c r="CV900000"><v>1</v></c></row></sheetData>'
REPEATED = (
    b'<table:table-row table:number-rows-repeated="1000000"><table:table-cell office:value-type="float" '
    b'table:number-columns-repeated="16000" office:value="1"/></table:table-row></table:table>'
)


@pytest.mark.parametrize(
    ("name", "old", "new", "words"),
    [
        ("club.xlsx", b"</sheetData>", FAR_CELL, "cells far beyond"),
        ("club.xlsx", b"</sheetData>", NEARER_CELL, "too large inside"),
        ("club.ods", b"</table:table>", REPEATED, "cells far beyond"),
        ("club.xlsx", b"</sst>", None, "too large inside"),
    ],
    ids=["a far cell", "within the library's limit", "repeated rows", "padding"],
)
def test_a_small_file_that_is_huge_inside_is_refused(name, old, new, words):
    data = repacked(name, lambda _, text: text.replace(old, new or b" " * MAX_UNPACKED_BYTES + old))
    assert len(data) < MAX_FILE_BYTES
    with pytest.raises(MalformedError, match=words):
        read_listing(data, Choice())


PIECES = ["Name", "Surname", "Members", "Ann", "Lee", "7", "sep=", *',;\t"\n\n @\u200b\u0301']


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=14), st.sampled_from([(), ("A",), ("B", "A")]))
def test_any_text_is_read_or_refused(pieces, columns):
    try:
        listing = read("".join(pieces), columns=columns)
    except MalformedError as error:
        refusal = error.message
        assert refusal.endswith(".")
    else:
        assert bool(listing.question) != bool(list(entries_of(listing.lines)))
