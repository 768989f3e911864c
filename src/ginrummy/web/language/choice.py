"""Keeping a reader's choice of language, and telling their pages about it."""

from starlette.requests import HTTPConnection
from starlette.responses import Response

from ginrummy.messages.translations import ENGLISH
from ginrummy.rules.units import Json
from ginrummy.store.accounts.languages import note_language
from ginrummy.web.cookies import COOKIE_SECONDS
from ginrummy.web.language.browser_files import script_address
from ginrummy.web.language.reader import chosen_language, language_of, locale_of, reader_language
from ginrummy.web.services import services_of


def keep_in_cookie(response: Response, name: str, value: str | None) -> None:
    if value is None:
        response.delete_cookie(name, httponly=True)
    else:
        response.set_cookie(name, value, max_age=COOKIE_SECONDS, httponly=True)


def remember_language(connection: HTTPConnection) -> None:
    """Note the language that a player is reading, and a choice that they made before they had an account."""
    player = getattr(connection.state, "player", None)
    if player is None:
        return
    chosen, reading = chosen_language(connection), reader_language(connection).tag
    if reading != (player.last_language or ENGLISH) or (chosen and player.language is None):
        services = services_of(connection)
        noting = services.database.write(note_language, player.id, reading, chosen and chosen.tag)
        services.room.background.start(noting)


def language_for_the_page(connection: HTTPConnection) -> Json:
    catalogue = language_of(connection)
    return {
        "tag": reader_language(connection).tag,
        "locale": locale_of(connection),
        "is_chosen": chosen_language(connection) is not None,
        "script": script_address(catalogue),
    }
