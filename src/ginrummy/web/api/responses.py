"""JSON replies, and the one shape of an error."""

from typing import Any

import orjson
from pydantic import BaseModel
from starlette.responses import JSONResponse

from ginrummy.errors import (
    ConflictError,
    ForbiddenError,
    GinError,
    NotFoundError,
    UnavailableError,
    UnknownCallerError,
)
from ginrummy.rules.units import Json
from ginrummy.web.limits import RateLimitError, TooLargeError

_STATUSES: dict[type[GinError], int] = {
    UnknownCallerError: 401,
    ForbiddenError: 403,
    NotFoundError: 404,
    ConflictError: 409,
    TooLargeError: 413,
    RateLimitError: 429,
    UnavailableError: 503,
}


class JsonReply(JSONResponse):
    """Returning one from a route skips FastAPI's much slower conversion. A str is JSON already."""

    def render(self, content: Any) -> bytes:
        if isinstance(content, str):
            return content.encode()
        # SQLAlchemy's column names are a subclass of str, which orjson otherwise refuses as keys.
        return orjson.dumps(content, option=orjson.OPT_NON_STR_KEYS)


class Problem(BaseModel):
    code: str
    message: str


class Refusal(BaseModel):
    """The request changed nothing. The message is fit to show a player."""

    error: Problem


def status_of(error: GinError) -> int:
    return next((status for kind, status in _STATUSES.items() if isinstance(error, kind)), 422)


def error_json(error: GinError) -> Json:
    return {"error": {"code": error.code, "message": error.message}}
