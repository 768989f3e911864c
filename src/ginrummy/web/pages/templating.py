"""Pages from Jinja templates, which escape everything unless told otherwise."""

import gzip
import unicodedata
from collections.abc import Iterable
from contextvars import ContextVar
from pathlib import Path

from fastapi import Request, Response
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader
from markupsafe import Markup

from ginrummy.accounts.player import name_label
from ginrummy.messages import Catalogue, Message
from ginrummy.messages.catalogue import Value
from ginrummy.metering import in_slices
from ginrummy.web.cookies import renew_cookie
from ginrummy.web.language.browser_files import pack_address
from ginrummy.web.language.choice import language_for_the_page, remember_language
from ginrummy.web.language.markup import as_markup
from ginrummy.web.language.reader import catalogue_of, money_for_the_browser
from ginrummy.web.pages.scripts import script_tags
from ginrummy.web.static_files import build_folder

# Each page is compressed afresh, so this is a quick level.
_GZIP_LEVEL = 4
# Imported macros cannot see a page's own variables, so its catalogue and build are kept here.
_catalogue: ContextVar[Catalogue] = ContextVar("catalogue")
_build_folder: ContextVar[str] = ContextVar("build_folder")


def _in_build(address: str) -> str:
    """A static file's address in the build's folder. Elsewhere a browser checks it again at every use."""
    return _build_folder.get() + address.removeprefix("/static")


def _translate(message: str | Message, /, **values: Value) -> Markup:
    """A template's `t("key", name=value)`, or `t(message)`."""
    return as_markup(_catalogue.get(), Message(message, **values) if isinstance(message, str) else message)


def _worded(value: object) -> object:
    """A message that a template prints is in the reader's language, with or without `t`."""
    return _translate(value) if isinstance(value, Message) else value


def _alphabetical(rows: Iterable[tuple[Markup, ...]]) -> list[tuple[Markup, ...]]:
    """By each row's first words, with an accented letter beside its plain one."""
    return sorted(rows, key=lambda row: unicodedata.normalize("NFD", row[0].unescape()).casefold())


environment = Environment(
    loader=FileSystemLoader(Path(__file__).parents[1] / "templates"), autoescape=True, finalize=_worded
)
environment.globals.update(
    t=_translate,
    script_tags=script_tags,
    in_build=_in_build,
    pack_address=lambda: _in_build(pack_address(_catalogue.get())),
    language_for_the_page=language_for_the_page,
    money_for_the_browser=money_for_the_browser,
)
environment.filters["alphabetical"] = _alphabetical
environment.filters["name_label"] = name_label
# `{{ 0.12 | written("percent") }}`, with any format that a message can use.
environment.filters["written"] = lambda value, spec: _catalogue.get().format_field(value, spec)


def render(request: Request, name: str, /, **context: object) -> Response:
    """Every template also gets `request`, `static` and `player`, who is None for a new visitor."""
    return _page(request, _pieces(request, name, context))


def render_compressed(request: Request, name: str, /, **context: object) -> Response:
    """As `render`, for the pages on the way to a hand.

    Not for one that holds a secret: beside text that a stranger chose, its size could give that away.
    """
    page = render(request, name, **context)
    page.headers.add_vary_header("Accept-Encoding")
    if "gzip" in request.headers.get("accept-encoding", ""):
        page.body = gzip.compress(page.body, _GZIP_LEVEL)
        page.headers.update({"Content-Encoding": "gzip", "Content-Length": str(len(page.body))})
    return page


async def render_long_page(request: Request, name: str, /, **context: object) -> Response:
    """As `render`, for a page that would hold up the room if it were made in one go."""
    return _page(request, await in_slices(_pieces(request, name, context)))


def render_for_later(request: Request, name: str, /, **context: object) -> str:
    """A page that nobody is reading now, so it says nothing of the player's language."""
    return "".join(_pieces(request, name, context))


def _pieces(request: Request, name: str, context: dict[str, object]) -> Iterable[str]:
    _catalogue.set(catalogue_of(request))
    _build_folder.set(build_folder(request))
    player = getattr(request.state, "player", None)
    shared = {"request": request, "player": player, "static": _build_folder.get()}
    return environment.get_template(name).generate(shared | context)


def _page(request: Request, pieces: Iterable[str]) -> Response:
    page = HTMLResponse("".join(pieces))
    renew_cookie(request, page)
    remember_language(request)
    return page
