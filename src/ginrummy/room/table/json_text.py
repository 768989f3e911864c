"""JSON as the text that a watcher is sent."""

import orjson

from ginrummy.rules.units import Json


def as_text(message: Json) -> str:
    return orjson.dumps(message).decode()


def members(values: Json) -> str:
    """A JSON object without its braces."""
    return as_text(values)[1:-1]
