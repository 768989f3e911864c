"""How a request is answered: in which language, currency and number format."""

from typing import cast

from starlette.requests import HTTPConnection

from ginrummy.messages import Catalogue, english
from ginrummy.money.display import Display, MoneyCatalogue
from ginrummy.rules.units import Json
from ginrummy.web.money.exchange_rates import CurrentRates


def language_of(_connection: HTTPConnection) -> Catalogue:
    """One object for each language, so it can be a cache's key. English is the only language so far."""
    return english()


def catalogue_of(connection: HTTPConnection) -> MoneyCatalogue:
    """Words every message for this caller, with sums in their currency."""
    return MoneyCatalogue(language_of(connection), display_of(connection))


def current_rates(connection: HTTPConnection) -> CurrentRates:
    return cast(CurrentRates, connection.app.state.rates)


def display_of(connection: HTTPConnection) -> Display:
    player = getattr(connection.state, "player", None)
    languages = connection.headers.get("accept-language", "")
    return Display.of(current_rates(connection).rates, languages, player and player.currency)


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
