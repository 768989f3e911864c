"""How the caller sees money, at the rates in force."""

from typing import cast

from starlette.requests import HTTPConnection

from ginrummy.money.display import Display
from ginrummy.rules.units import Json
from ginrummy.web.money.exchange_rates import Exchange
from ginrummy.web.pages.templating import environment


def exchange_of(connection: HTTPConnection) -> Exchange:
    return cast(Exchange, connection.app.state.exchange)


def display_of(connection: HTTPConnection) -> Display:
    player = getattr(connection.state, "player", None)
    languages = connection.headers.get("accept-language", "")
    return Display.of(exchange_of(connection).rates, languages, player and player.currency)


def _for_the_browser(connection: HTTPConnection) -> Json:
    """What `money.js` reads from every page."""
    display = display_of(connection)
    return {
        "currency": display.currency,
        "locale": display.language_tag,
        "perPound": float(display.rates.per_pound(display.currency)),
        "decimals": display.decimals,
        "currencies": " ".join(display.rates.per_euro),
        "ratesDate": display.rates.day_in_words,
        "stale": exchange_of(connection).is_stale,
    }


environment.globals["money_for_the_browser"] = _for_the_browser
