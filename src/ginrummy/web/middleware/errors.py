"""Every failure becomes an error reply for the API, or an error page for a person."""

import re
from collections.abc import Mapping, Sequence
from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from ginrummy.errors import GinError, MalformedError, quote
from ginrummy.messages import Message
from ginrummy.web.api.responses import JsonReply, error_json, status_of
from ginrummy.web.language import catalogue_of
from ginrummy.web.limits import RateLimitError
from ginrummy.web.pages.templating import render

# The types of pydantic's errors that have their own sentence in the catalogue.
_WORDED_ERRORS = (
    "bool_type",
    "dict_type",
    "greater_than_equal",
    "int_parsing",
    "int_type",
    "less_than_equal",
    "list_type",
    "string_too_long",
    "string_type",
)


def error_response(request: Request, error: GinError, status: int | None = None) -> Response:
    status = status or status_of(error)
    catalogue = catalogue_of(request)
    response: Response
    if request.scope["path"].startswith(("/api/v1/", "/healthz", "/metrics")):
        response = JsonReply(error_json(error, catalogue))
    else:
        response = render(request, "error.html", status=status, message=catalogue.render(error.detail))
    response.status_code = status
    if isinstance(error, RateLimitError):
        response.headers["Retry-After"] = str(error.retry_after_seconds)
    if status == HTTPStatus.UNAUTHORIZED:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


def explain_invalid(problems: Sequence[Mapping[str, Any]]) -> MalformedError:
    """The first of pydantic's validation errors, as one of ours."""
    problem = problems[0]
    kind, context = problem["type"], problem.get("ctx", {})
    path = [str(part) for part in problem["loc"] if part not in ("body", "query", "path")]
    if kind == "json_invalid":
        return MalformedError("bad-json", Message("request.bad-json", cause=str(context["error"])))
    if not path:
        return MalformedError("bad-json", Message("request.not-an-object"))
    name = quote(".".join(path))
    if kind == "extra_forbidden":
        return MalformedError("unknown-key", Message("request.unknown-key", name=name))
    if kind == "missing":
        message = Message("request.missing", name=name)
    elif kind == "literal_error":
        # Pydantic gives the choices only as English, such as `'a', 'b' or 'c'`.
        message = Message("request.not-a-choice", name=name, choices=re.split(", | or ", context["expected"]))
    elif kind in _WORDED_ERRORS:
        message = Message(f"request.invalid.{kind}", name=name, **context)
    else:
        message = Message("request.invalid", name=name, cause=problem["msg"])
    return MalformedError("bad-field", message)


def _explain_http(request: Request, status: HTTPStatus, detail: str) -> GinError:
    code = status.phrase.lower().replace(" ", "-")
    if status == HTTPStatus.NOT_FOUND and detail == status.phrase:
        return GinError(code, Message("request.not-found"))
    if status == HTTPStatus.METHOD_NOT_ALLOWED:
        return GinError(code, Message("request.wrong-method", method=request.method))
    return GinError(code, detail)


def handle_errors(app: FastAPI) -> None:
    @app.exception_handler(GinError)
    async def on_refusal(request: Request, error: GinError) -> Response:
        return error_response(request, error)

    @app.exception_handler(RequestValidationError)
    async def on_invalid_request(request: Request, error: RequestValidationError) -> Response:
        return error_response(request, explain_invalid(error.errors()))

    @app.exception_handler(HTTPException)
    async def on_http_error(request: Request, error: HTTPException) -> Response:
        """The framework raises these. The room's own routes raise a `GinError`."""
        status = HTTPStatus(error.status_code)
        if status == HTTPStatus.BAD_REQUEST:
            # FastAPI's answer to a body that is not UTF-8, or is nested too deeply to parse.
            return error_response(request, MalformedError("bad-json", Message("request.unreadable")))
        response = error_response(request, _explain_http(request, status, error.detail), status)
        response.headers.update(error.headers or {})
        return response

    @app.exception_handler(Exception)
    async def on_crash(request: Request, _error: Exception) -> Response:
        return error_response(request, GinError("server-error", Message("request.server-error")), 500)
