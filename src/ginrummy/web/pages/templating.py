"""Pages from Jinja templates, which escape everything unless told otherwise."""

from collections.abc import Iterable
from pathlib import Path

from fastapi import Request, Response
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader

from ginrummy.metering import in_slices
from ginrummy.web.cookies import renew_cookie

environment = Environment(loader=FileSystemLoader(Path(__file__).parents[1] / "templates"), autoescape=True)


def render(request: Request, name: str, /, **context: object) -> Response:
    """Every template also gets `request`, and `player`, who is None for a new visitor."""
    return _page(request, _pieces(request, name, context))


async def render_long_page(request: Request, name: str, /, **context: object) -> Response:
    """As `render`, for a page that would hold up the room if it were made in one go."""
    return _page(request, await in_slices(_pieces(request, name, context)))


def _pieces(request: Request, name: str, context: dict[str, object]) -> Iterable[str]:
    player = getattr(request.state, "player", None)
    return environment.get_template(name).generate({"request": request, "player": player, **context})


def _page(request: Request, pieces: Iterable[str]) -> Response:
    page = HTMLResponse("".join(pieces))
    renew_cookie(request, page)
    return page
