"""The puzzles' page. Its script reads the address, and asks the API for each puzzle."""

from fastapi import APIRouter, Request, Response

from ginrummy.web.pages.templating import render

router = APIRouter(prefix="/puzzles")


@router.get("")
@router.get("/{_puzzle_id}")
async def puzzles_page(request: Request) -> Response:
    return render(request, "puzzles.html", script=[])
