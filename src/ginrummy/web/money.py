"""How the caller sees money, at the rates in force."""

from typing import cast

from starlette.requests import HTTPConnection

from ginrummy.currency.display import Display
from ginrummy.rules.units import Json
from ginrummy.web.exchange import Exchange
from ginrummy.web.services import services_of
from ginrummy.web.templating import environment

_UNIT_SECONDS = {"hour": 3600, "minute": 60, "second": 1}


def exchange_of(connection: HTTPConnection) -> Exchange:
    return cast(Exchange, connection.app.state.exchange)


def display_of(connection: HTTPConnection) -> Display:
    player = getattr(connection.state, "player", None)
    languages = connection.headers.get("accept-language", "")
    return Display.of(exchange_of(connection).rates, languages, player and player.currency)


def in_words(seconds: int) -> str:
    """`24 hours` or `90 minutes`: never rounded, since money is lost on the stroke of it."""
    count, unit = next((seconds // each, unit) for unit, each in _UNIT_SECONDS.items() if not seconds % each)
    return f"{count} {unit}{'' if count == 1 else 's'}"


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
        "forfeitAfter": in_words(services_of(connection).settings.abandon_staked_after_seconds),
    }


environment.globals["money_for_the_browser"] = _for_the_browser
