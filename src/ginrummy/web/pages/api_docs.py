"""The room's OpenAPI description as a page to read."""

from fastapi import APIRouter, Request, Response

from ginrummy.web.pages.templating import render

router = APIRouter()


@router.get("/api")
def api_docs(request: Request) -> Response:
    schema = request.app.openapi()
    sections: dict[str, list[dict[str, object]]] = {}
    for path, operations in schema["paths"].items():
        for method, operation in operations.items():
            section = operation.get("tags", ["other"])[0]
            sections.setdefault(section, []).append({**operation, "method": method.upper(), "path": path})
    shapes = schema.get("components", {}).get("schemas", {})
    return render(request, "api/reference.html", info=schema["info"], sections=sections, shapes=shapes)
