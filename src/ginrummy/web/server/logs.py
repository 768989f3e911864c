"""The log: one event a line on standard error, as text or JSON, with no token, password or card in it."""

import json
import logging
import re
import traceback
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any

from ginrummy.settings import Settings

_OWN = "ginrummy"
_NOT_FIELDS = {*vars(logging.makeLogRecord({})), "message", "asctime", "color_message"}
# Our own messages hold no secret. This is for those of libraries, which quote whatever they were given.
_SECRETS = re.compile(
    r"\b[2-9ATJQK][CDHS]\b"  # a card
    r"|(?<![\w-])[\w-]{43,}"  # a token, or a shuffle's secret
    r"|(?<=://)[^/\s]+(?=@)"  # the user and password of an address
    r"|(?<=password=)[^&\s]+"
)
_PLAIN_WORD = re.compile(r"[\w./:{}-]+", re.ASCII)


def logging_config(settings: Settings) -> dict[str, Any]:
    """For `logging.config.dictConfig`. Libraries stay at warning: below that they print whole requests."""
    level = settings.log_level.upper()
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {"default": {"()": JsonLines if settings.log_format == "json" else TextLines}},
        "handlers": {"default": {"class": "logging.StreamHandler", "formatter": "default"}},
        "root": {"handlers": ["default"], "level": "ERROR" if level == "ERROR" else "WARNING"},
        "loggers": {_OWN: {"level": level}},
    }


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return json.dumps(_entry(record), default=str)


class TextLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        entry = _entry(record)
        time, level, event = entry.pop("time"), entry.pop("level"), entry.pop("event")
        del entry["logger"]
        stack = entry.pop("stack", [])
        printable = "".join(char if char.isprintable() else " " for char in event)
        fields = (f"{name}={_as_word(value)}" for name, value in entry.items())
        return "\n    ".join([" ".join([time, level.upper(), printable, *fields]), *stack])


def _as_word(value: object) -> str:
    return str(value) if _PLAIN_WORD.fullmatch(str(value)) else json.dumps(value, default=str)


def _entry(record: logging.LogRecord) -> dict[str, Any]:
    event = record.getMessage().strip()
    if record.name.partition(".")[0] != _OWN:
        # Only one line of a library's message is kept, since the rest may quote an exception's text.
        # uvicorn logs a failed start as a traceback, whose last line is the useful one.
        lines = event.splitlines() or [""]
        event = lines[-1] if event.startswith("Traceback") else lines[0]
    entry = {
        "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
        "level": record.levelname.lower(),
        "event": _SECRETS.sub("[hidden]", event),
        **{name: value for name, value in vars(record).items() if name not in _NOT_FIELDS},
        "logger": record.name,
        "pid": record.process,
    }
    if record.exc_info and (error := record.exc_info[1]):
        entry |= {"error": type(error).__name__, "stack": list(_stack(error))}
    return entry


def _stack(error: BaseException) -> Iterator[str]:
    """The frames of the error and of its causes. An exception's text may quote a hand, so it is left out."""
    seen: list[BaseException] = []
    cause: BaseException | None = error
    while cause is not None and cause not in seen:
        seen.append(cause)
        cause = (
            cause.exceptions[0] if isinstance(cause, ExceptionGroup) else cause.__cause__ or cause.__context__
        )
    for each in reversed(seen):
        for frame, line in traceback.walk_tb(each.__traceback__):
            yield f"{frame.f_globals.get('__name__')}:{line} in {frame.f_code.co_name}"
        yield f"raised {type(each).__name__}"
