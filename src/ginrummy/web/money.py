"""The rates that this process holds, and how the caller sees money at those rates."""

from starlette.requests import HTTPConnection

from ginrummy.currency.display import Display
from ginrummy.currency.rates import Rates, bundled_rates
from ginrummy.web.templating import environment


def rates_of(connection: HTTPConnection) -> Rates:
    return getattr(connection.app.state, "rates", None) or bundled_rates()


def display_of(connection: HTTPConnection) -> Display:
    player = getattr(connection.state, "player", None)
    languages = connection.headers.get("accept-language", "")
    return Display.of(rates_of(connection), languages, player and player.currency)


environment.globals["display_of"] = display_of
