"""JSON replies, and the one shape of an error."""

from typing import Any

import msgspec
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
from ginrummy.messages import Catalogue
from ginrummy.room.table.message import TableJson
from ginrummy.rules.units import Json
from ginrummy.web.limits import RateLimitError, TooLargeError

_SCHEMA_REF = "#/components/schemas/{name}"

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
    """Returning one from a route skips FastAPI's much slower conversion."""

    def render(self, content: Any) -> bytes:
        return msgspec.json.encode(content, enc_hook=_plain_str)


def _plain_str(value: object) -> str:
    """SQLAlchemy's column names are a subclass of str, which msgspec does not encode by itself."""
    if not isinstance(value, str):
        raise NotImplementedError
    return str(value)


# For a route's `responses`, since FastAPI cannot describe msgspec's types. `table_schemas` defines it.
A_TABLE: dict[int | str, Json] = {
    200: {"content": {"application/json": {"schema": {"$ref": _SCHEMA_REF.format(name=TableJson.__name__)}}}}
}


def table_schemas() -> Json:
    """The table message and its parts, for OpenAPI's components."""
    return msgspec.json.schema_components([TableJson], ref_template=_SCHEMA_REF)[1]


class Problem(BaseModel):
    code: str
    message: str


class Refusal(BaseModel):
    """The request changed nothing. The message is fit to show a player."""

    error: Problem


def status_of(error: GinError) -> int:
    return next((status for kind, status in _STATUSES.items() if isinstance(error, kind)), 422)


def error_json(error: GinError, catalogue: Catalogue) -> Json:
    return {"error": {"code": error.code, "message": catalogue.render(error.detail)}}


def saved_as(file_name: str) -> dict[str, str]:
    """The header that makes a reply a download."""
    return {"Content-Disposition": f'attachment; filename="{file_name}"'}
