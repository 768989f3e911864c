"""How a request is answered: in which language, court letters, currency and number format."""

from dataclasses import replace
from typing import cast

from starlette.requests import HTTPConnection

from ginrummy.messages import Catalogue
from ginrummy.messages.translations import ENGLISH
from ginrummy.money.display import Display, MoneyCatalogue, preferred_tag
from ginrummy.rules.units import Json
from ginrummy.web.language.offered import Language, accepted_tags, first_offered, offered_languages
from ginrummy.web.money.exchange_rates import CurrentRates

LANGUAGE_COOKIE = "ginrummy-language"
LETTERS_COOKIE = "ginrummy-own-letters"


def _accepted(connection: HTTPConnection) -> tuple[str, ...]:
    return accepted_tags(connection.headers.get("accept-language", ""))


def chosen_language(connection: HTTPConnection) -> Language | None:
    """The player's choice. Until they have made one, it is whatever was chosen in this browser."""
    player = getattr(connection.state, "player", None)
    tag = (player and player.language) or connection.cookies.get(LANGUAGE_COOKIE, "")
    return offered_languages().get(tag)


def reader_language(connection: HTTPConnection) -> Language:
    return chosen_language(connection) or first_offered(_accepted(connection)) or offered_languages()[ENGLISH]


def language_of(connection: HTTPConnection) -> Catalogue:
    """One object for each language and choice of court letters, so it can be a cache's key."""
    language = reader_language(connection)
    if language.lettered and LETTERS_COOKIE in connection.cookies:
        return language.lettered
    return language.catalogue


def locale_of(connection: HTTPConnection) -> str:
    """For numbers and dates: the language, with the browser's region if it names one for that language."""
    language = reader_language(connection)
    regional = [tag for tag in _accepted(connection) if tag.startswith(f"{language.base}-")]
    return preferred_tag(",".join([*regional[:1], language.catalogue.locale]))


def catalogue_of(connection: HTTPConnection) -> MoneyCatalogue:
    """Words every message for this caller, with sums in their currency."""
    return MoneyCatalogue(language_of(connection), display_of(connection), locale_of(connection))


def current_rates(connection: HTTPConnection) -> CurrentRates:
    return cast(CurrentRates, connection.app.state.rates)


def display_of(connection: HTTPConnection) -> Display:
    player, rates = getattr(connection.state, "player", None), current_rates(connection).rates
    display = Display.of(rates, ",".join(_accepted(connection)), player and player.currency)
    # Someone who reads English only because the room lacks their language still writes sums their own way.
    if reader_language(connection).tag == ENGLISH and not chosen_language(connection):
        return display
    return replace(display, language_tag=locale_of(connection))


def money_for_the_browser(connection: HTTPConnection) -> Json:
    """What `money.js` reads from every page."""
    catalogue = catalogue_of(connection)
    display = catalogue.display
    return {
        "currency": display.currency,
        "locale": display.language_tag,
        "perPound": float(display.rates.per_pound(display.currency)),
        "decimals": display.decimals,
        "currencies": " ".join(display.rates.per_euro),
        "ratesDate": display.rates.day_in_words(catalogue),
        "stale": current_rates(connection).is_stale,
    }
