"""The languages that this room offers: one for each file in `messages/locales`."""

import logging
import re
from collections.abc import Iterable
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from babel import Locale, UnknownLocaleError
from babel.messages.pofile import PoFileError

from ginrummy.accounts.player import Player
from ginrummy.cards.card import RANKS
from ginrummy.messages import Catalogue, english
from ginrummy.messages.faults import faults_in
from ginrummy.messages.translations import ENGLISH, LOCALES, language_files, read_translation

log = logging.getLogger(__name__)

_MAX_HEADER_LENGTH = 200
_ACCEPTED = re.compile(r"([a-z]{2,3}(?:-[a-z0-9]{1,8})*)(?:;q=([01](?:\.[0-9]*)?|\.[0-9]+))?")


class Language(NamedTuple):
    # As browsers write it: `de`, or `pt-BR`.
    tag: str
    # In the language itself.
    name: str
    catalogue: Catalogue
    # The same with its own court letters, if they are not those of English.
    lettered: Catalogue | None

    @classmethod
    def of(cls, catalogue: Catalogue) -> "Language":
        name = Locale.parse(catalogue.language).display_name or catalogue.language
        lettered = Catalogue(catalogue.translation, own_letters=True)
        differs = any(lettered.letter_of(rank) != catalogue.letter_of(rank) for rank in RANKS)
        tag = catalogue.language.replace("_", "-")
        return cls(tag, name[0].upper() + name[1:], catalogue, lettered if differs else None)

    @property
    def base(self) -> str:
        return self.tag.partition("-")[0]


def offered_languages() -> dict[str, Language]:
    """By tag. The first call reads every file, so the room makes it before it serves anyone."""
    return _read_folder(LOCALES)


@cache
def _read_folder(folder: Path) -> dict[str, Language]:
    languages = [Language.of(english())]
    for file in language_files(folder):
        try:
            if file.stem != ENGLISH:
                languages.append(_read_language(file))
        except (PoFileError, UnknownLocaleError, ValueError) as error:
            log.warning("Leaving out the language in %s: %s", file.name, error)
    return {each.tag: each for each in sorted(languages, key=lambda each: each.name)}


def _read_language(file: Path) -> Language:
    translation = read_translation(file)
    if faults := faults_in(translation):
        log.warning("Showing English for these faulty messages in %s: %s", file.name, ", ".join(faults))
    sound = {key: forms for key, forms in translation.messages.items() if key not in faults}
    return Language.of(Catalogue(replace(translation, messages=sound)))


@lru_cache(maxsize=256)
def accepted_tags(accept_language: str) -> tuple[str, ...]:
    """The header's languages in lower case, best first. An entry that makes no sense is passed over."""
    entries = re.sub(r"\s", "", accept_language[:_MAX_HEADER_LENGTH]).lower().replace("_", "-").split(",")
    weighed = [(found[1], float(found[2] or 1)) for found in map(_ACCEPTED.fullmatch, entries) if found]
    return tuple(tag for tag, weight in sorted(weighed, key=lambda each: -each[1]) if weight)


def first_offered(tags: Iterable[str]) -> Language | None:
    """`de-AT` is served by `de_AT.po` if there is one, then by `de.po`, then by any other German."""
    for tag in tags:
        base = tag.partition("-")[0]
        if kin := [each for each in offered_languages().values() if each.base == base]:
            return max(kin, key=lambda each: (each.tag.lower() == tag, each.tag == base))
    return None


def language_of_absent(player: Player) -> Catalogue:
    """For words that answer no request: the player's choice, or else the language of their last page."""
    offered = offered_languages()
    tags = (player.language, player.last_language, ENGLISH)
    return next(offered[tag] for tag in tags if tag in offered).catalogue
