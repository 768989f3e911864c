"""What the club's settings add to every page, and the page of the first organiser's link."""

from fastapi import APIRouter, Request, Response
from starlette.requests import HTTPConnection

from ginrummy.accounts.names import MAX_NAME_LENGTH
from ginrummy.accounts.passwords import MIN_PASSWORD_LENGTH
from ginrummy.club.colours import felt_shades, parse_colour
from ginrummy.club.settings import Club
from ginrummy.web.pages.templating import environment, render
from ginrummy.web.services import services_of

router = APIRouter()


def _club(connection: HTTPConnection) -> Club:
    return services_of(connection).club.current


environment.globals.update(
    club=_club,
    club_notice=lambda connection: _club(connection).notice_at(services_of(connection).now_ms()),
    felt_shades=felt_shades,
)


@router.get("/colours/{colour}.css")
async def colour_sheet(colour: str) -> Response:
    """The content security policy forbids a style in the page itself."""
    variables = "".join(f"--{name}: {shade}; " for name, shade in felt_shades(parse_colour(colour)).items())
    kept = {"Cache-Control": "private, max-age=86400"}
    return Response(f":root {{ {variables}}}\n", media_type="text/css", headers=kept)


@router.get("/first-organiser")
async def first_organiser_page(request: Request) -> Response:
    lengths = {"max_name_length": MAX_NAME_LENGTH, "min_password_length": MIN_PASSWORD_LENGTH}
    return render(request, "organiser/first.html", **lengths)
