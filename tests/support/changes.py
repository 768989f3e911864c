"""A client's side of `/tables/ID/changes`, as the API's page describes it. The benchmarks use this too."""

from functools import cache
from typing import Any


def updated(table: dict[str, Any], message: dict[str, Any]) -> dict[str, Any]:
    """The table after this message. It is changed in place, unless the message is a whole one."""
    if "set" not in message:
        return message
    table["seq"] = message["seq"]
    for path, value in message["set"].items():
        part, key = _place(table, path)
        part[key] = value
    for path, items in message.get("add", {}).items():
        part, key = _place(table, path)
        part[key] += items
    for path in message.get("drop", ()):
        part, key = _place(table, path)
        del part[key]
    return table


def _place(part: Any, path: str) -> tuple[Any, int | str]:
    *keys, last = _keys(path)
    for key in keys:
        part = part[key]
    return part, last


@cache
def _keys(path: str) -> list[int | str]:
    return [int(key) if key.isdigit() else key for key in path.split(".")]
