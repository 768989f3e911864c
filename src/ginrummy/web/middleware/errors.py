"""Every failure becomes an error reply for the API, or an error page for a person."""

from collections.abc import Mapping, Sequence
from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from ginrummy.errors import GinError, MalformedError, quote
from ginrummy.store.money.ledger import TooLittleMoneyError
from ginrummy.web.api.responses import JsonReply, error_json, status_of
from ginrummy.web.limits import RateLimitError
from ginrummy.web.money.display import display_of
from ginrummy.web.pages.templating import render


def refuse(request: Request, error: GinError, status: int | None = None) -> Response:
    status = status or status_of(error)
    response: Response
    if request.scope["path"].startswith(("/api/v1/", "/healthz", "/metrics")):
        response = JsonReply(error_json(error))
    else:
        response = render(request, "error.html", status=status, message=error.message)
    response.status_code = status
    if isinstance(error, RateLimitError):
        response.headers["Retry-After"] = str(error.retry_after_seconds)
    if status == HTTPStatus.UNAUTHORIZED:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


def explain_invalid(problems: Sequence[Mapping[str, Any]]) -> MalformedError:
    """Pydantic's first complaint, as a sentence."""
    problem = problems[0]
    path = [str(part) for part in problem["loc"] if part not in ("body", "query", "path")]
    if problem["type"] == "json_invalid":
        return MalformedError("bad-json", f"That is not valid JSON: {problem['ctx']['error']}.")
    if not path:
        return MalformedError("bad-json", "The body must be a JSON object.")
    name = quote(".".join(path))
    if problem["type"] == "extra_forbidden":
        return MalformedError("unknown-key", f"There is no key {name} here.")
    if problem["type"] == "missing":
        return MalformedError("bad-field", f"{name} is missing.")
    return MalformedError("bad-field", f"{name} cannot be right. {problem['msg']}.")


def handle_errors(app: FastAPI) -> None:
    @app.exception_handler(GinError)
    async def refused(request: Request, error: GinError) -> Response:
        return refuse(request, error)

    @app.exception_handler(TooLittleMoneyError)
    async def too_poor(request: Request, error: TooLittleMoneyError) -> Response:
        return refuse(request, error.of(error.needed, error.held, display_of(request).format))

    @app.exception_handler(RequestValidationError)
    async def invalid(request: Request, error: RequestValidationError) -> Response:
        return refuse(request, explain_invalid(error.errors()))

    @app.exception_handler(HTTPException)
    async def plain_http(request: Request, error: HTTPException) -> Response:
        status = HTTPStatus(error.status_code)
        if status == HTTPStatus.BAD_REQUEST:
            # FastAPI's answer to a body that is not UTF-8, or is nested too deeply to parse.
            return refuse(request, MalformedError("bad-json", "The body cannot be read as JSON in UTF-8."))
        usual = {
            404: "There is nothing at this address.",
            405: f"This address does not take {request.method}.",
        }
        message = usual.get(status, error.detail) if error.detail == status.phrase else error.detail
        response = refuse(request, GinError(status.phrase.lower().replace(" ", "-"), message), status)
        response.headers.update(error.headers or {})
        return response

    @app.exception_handler(Exception)
    async def failed(request: Request, _error: Exception) -> Response:
        return refuse(
            request, GinError("server-error", "Something went wrong in the room. It is in the log."), 500
        )
