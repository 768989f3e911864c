"""Reference pages: how the shuffle is proved fair, and the API."""

from fastapi import APIRouter, Request, Response

from ginrummy.rules.shuffle import Proof, commitment_to
from ginrummy.web.pages.templating import render, render_long_page

router = APIRouter()

_SECRET = "0123456789abcdef" * 4
_EXAMPLES = (Proof(_SECRET, ("apple", "pear")), Proof(_SECRET, ("apples", "pear")))


@router.get("/fair")
async def fair(request: Request) -> Response:
    """Its examples are worked out by the real shuffle."""
    return render(request, "fair.html", secret=_SECRET, commitment=commitment_to(_SECRET), examples=_EXAMPLES)


@router.get("/api")
async def api_docs(request: Request) -> Response:
    schema = request.app.openapi()
    sections: dict[str, list[dict[str, object]]] = {}
    for path, operations in schema["paths"].items():
        for method, operation in operations.items():
            section = operation.get("tags", ["other"])[0]
            sections.setdefault(section, []).append({**operation, "method": method.upper(), "path": path})
    shapes = schema.get("components", {}).get("schemas", {})
    return await render_long_page(
        request, "api/reference.html", info=schema["info"], sections=sections, shapes=shapes
    )
