"""What the verifiable shuffle proves, with an example that the real shuffle works out."""

from fastapi import APIRouter, Request, Response

from ginrummy.rules.shuffle import Proof, commitment_to
from ginrummy.web.pages.templating import render

router = APIRouter()

_SECRET = "0123456789abcdef" * 4
_EXAMPLES = (Proof(_SECRET, ("apple", "pear")), Proof(_SECRET, ("apples", "pear")))


@router.get("/fair")
async def fair(request: Request) -> Response:
    return render(request, "fair.html", secret=_SECRET, commitment=commitment_to(_SECRET), examples=_EXAMPLES)
