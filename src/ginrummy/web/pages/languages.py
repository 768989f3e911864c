"""The words that a page's scripts use."""

from fastapi import APIRouter, Request, Response

from ginrummy.web.language import language_of
from ginrummy.web.languages.script import catalogue_script

router = APIRouter()


@router.get("/catalogue.js")
async def catalogue(request: Request) -> Response:
    return Response(catalogue_script(language_of(request).language), media_type="text/javascript")
