"""A browser's language, as a number format and a first choice of currency."""

import re
from collections.abc import Container
from functools import lru_cache

from babel import Locale, UnknownLocaleError
from babel.core import get_global, parse_locale
from babel.numbers import get_territory_currencies

from ginrummy.money.rates import STERLING

DEFAULT_LOCALE = Locale("en", "GB")

_LONGEST_HEADER = 200
_LANGUAGE_TAG = re.compile(r"([a-z]{2,3})(?:-([a-z]{4}))?(?:-([a-z]{2}|[0-9]{3}))?(?:-.*)?")


def preferred_tag(accept_language: str) -> str:
    """The first language in the header that has a known number format, like `de-CH`."""
    for entry in accept_language[:_LONGEST_HEADER].lower().replace("_", "-").split(","):
        if found := _LANGUAGE_TAG.fullmatch(entry.partition(";")[0].strip()):
            language, script, territory = found.groups("")
            tag = "-".join(filter(None, [language, script.title(), territory.upper()]))
            if _known_locale(tag):
                return tag
    return "en-GB"


def locale_of(tag: str) -> Locale:
    return _known_locale(tag) or DEFAULT_LOCALE


@lru_cache(maxsize=256)
def _known_locale(tag: str) -> Locale | None:
    # A language spoken away from home, like de-US, keeps its own way with numbers.
    for attempt in (tag, tag.partition("-")[0]):
        try:
            return Locale.parse(attempt, sep="-")
        except (UnknownLocaleError, ValueError):
            continue
    return None


def home_currency(tag: str, quoted: Container[str]) -> str:
    """The currency of the tag's country, or of its language's; sterling if that one is not quoted."""
    language, territory, *_ = parse_locale(tag, sep="-")
    # Plain English names no country, and the room's own money is as good a guess as any.
    if territory is None and language != "en":
        territory = parse_locale(get_global("likely_subtags").get(language, language))[1]
    return next((code for code in get_territory_currencies(territory or "GB") if code in quoted), STERLING)
