"""Pages from Jinja templates, which escape everything unless told otherwise."""

from pathlib import Path

from fastapi import Request, Response
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader

from ginrummy.web.cookies import renew_cookie

environment = Environment(loader=FileSystemLoader(Path(__file__).parents[1] / "templates"), autoescape=True)


def render(request: Request, name: str, /, **context: object) -> Response:
    """Every template also gets `request`, and `player`, who is None for a new visitor."""
    player = getattr(request.state, "player", None)
    page = HTMLResponse(
        environment.get_template(name).render({"request": request, "player": player, **context})
    )
    renew_cookie(request, page)
    return page
