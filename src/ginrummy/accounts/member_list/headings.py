"""The headings that mark a column of names, in English, Spanish, French and German."""

import re
import unicodedata
from collections.abc import Sequence
from enum import Enum, IntEnum
from typing import NamedTuple


class Kind(Enum):
    """What a column holds, and the headings that say so, as `words_of` spells them."""

    FIRST = (
        "first, first name, first names, firstname, forename, forenames, given name, given names, fname,"
        "christian name, nombre de pila, primer nombre, prenom, prenoms, vorname, vornamen, rufname"
    )
    LAST = (
        "last, last name, last names, lastname, surname, surnames, family name, second name, lname, apellido,"
        "apellidos, primer apellido, apellido 1, 1er apellido, apellido paterno, nom de famille, nachname,"
        "familienname, zuname"
    )
    SECOND_LAST = "segundo apellido, apellido 2, 2o apellido, apellido materno"
    # The whole name, unless another column has a part of it. Then it is the other part.
    NAME = "name, names, nombre, nombres, nom, noms, namen"
    WHOLE = (
        "full name, fullname, member name, members name, name of member, player name, players name,"
        "first and last name, name and surname, last name first name, surname first name, nombre completo,"
        "nombre y apellido, nombre y apellidos, apellidos y nombre, apellidos nombre, nombre del socio,"
        "nom complet, nom et prenom, prenom et nom, nom prenom, prenom nom, nom du membre, nom du joueur,"
        "vollstandiger name, vor und nachname, name vorname, name und vorname, nachname vorname,"
        "vorname nachname, mitgliedsname, spielername"
    )
    # These may head numbers instead, or be the sheet's title.
    PERSON = (
        "member, members, player, players, person, socio, socios, miembro, miembros, jugador, jugadores,"
        "membre, membres, adherent, adherents, joueur, joueurs, mitglied, mitglieder, spieler"
    )


KINDS = {heading.strip(): kind for kind in Kind for heading in kind.value.split(",")}


class Strength(IntEnum):
    """How surely a row is the header."""

    NONE = 0
    PERSON = 1
    ONE_COLUMN = 2
    TWO_COLUMNS = 3


class Header(NamedTuple):
    strength: Strength
    # First name first. Empty where the headings leave a choice.
    columns: tuple[int, ...] = ()


def words_of(cell: str) -> list[str]:
    """Without case, accents, punctuation, or a note in brackets: `Prénom(s) :` is `prenom`."""
    plain = re.sub(r"\(.*?\)|['’\u0300-\u036f]", "", unicodedata.normalize("NFKD", cell).casefold())
    return re.findall(r"[^\W\d_]+|\d\w*", plain)


def kind_of(cell: str) -> Kind | None:
    words = words_of(cell)
    # As in "Member's first name".
    owned = len(words) > 1 and KINDS.get(words[0]) is Kind.PERSON
    return KINDS.get(" ".join(words)) or (KINDS.get(" ".join(words[1:])) if owned else None)


def read_header(row: Sequence[str]) -> Header:
    found: dict[Kind | None, list[int]] = {kind: [] for kind in (*Kind, None)}
    for column, cell in enumerate(row):
        found[kind_of(cell)].append(column)
    first, last, name = found[Kind.FIRST], found[Kind.LAST], found[Kind.NAME]
    if (first or last) and all(parts := (first or name, last or name)):
        columns = (*parts[0], *parts[1], *found[Kind.SECOND_LAST][:1])
        return Header(Strength.TWO_COLUMNS, columns if len(parts[0]) == len(parts[1]) == 1 else ())
    if whole := found[Kind.WHOLE] or name:
        return Header(Strength.ONE_COLUMN, tuple(whole) if len(whole) == 1 else ())
    if first or last:
        # Half a name, whose other half may be under a heading that we do not know.
        return Header(Strength.ONE_COLUMN, tuple(first + last) if sum(map(bool, row)) == 1 else ())
    if person := found[Kind.PERSON]:
        return Header(Strength.PERSON, tuple(person) if len(person) == 1 else ())
    return Header(Strength.NONE)
