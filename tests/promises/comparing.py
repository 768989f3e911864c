"""Compares today with a release. Whatever has only been added passes.

A surface maps each subject, such as a function or a route, to a list of facts about it.
"""

import re
from collections import defaultdict

# Keys that are data rather than names: cards, moves and currencies.
DATA_KEY = re.compile(r"(\w+ )?[A2-9TJQK][CDHS]|[A-Z]{3}")
JSON_TYPES = {
    bool: "boolean",
    int: "integer",
    float: "number",
    str: "string",
    list: "array",
    dict: "object",
}


def broken_promises(released, today):
    """Each subject or fact that has gone, and each new thing that a caller must give."""
    broken = []
    for subject, facts in released.items():
        if subject not in today:
            broken.append(f"{subject}: gone")
            continue
        # A key that was only ever seen as null has no type, and may now have any.
        held = {*today[subject], *(fact.partition(": ")[0] for fact in today[subject])}
        demands = {fact for fact in today[subject] if fact.startswith("requires ")}
        broken += [
            f"{subject}: lost {fact}"
            for fact in facts
            if fact not in held and not fact.startswith("requires ")
        ]
        broken += [f"{subject}: now {fact}" for fact in sorted(demands - {*facts})]
    return broken


def shape_of(samples):
    """Every key in these JSON values with its types, as facts like `.seats[].name: string`."""
    types = defaultdict(set)

    def visit(path, value):
        types[path] |= set() if value is None else {JSON_TYPES[type(value)]}
        if isinstance(value, dict):
            for key, inner in value.items():
                visit(f"{path}.{'*' if DATA_KEY.fullmatch(key) else key}", inner)
        elif isinstance(value, list):
            for inner in value:
                visit(f"{path}[]", inner)

    for sample in samples:
        visit("", sample)
    facts = []
    for path, seen in types.items():
        kinds = seen - {"integer"} if "number" in seen else seen
        facts += [f"{path or '.'}: {kind}" for kind in kinds] or [path or "."]
    return sorted(facts)


def differences(released, today, path=""):
    """Where a JSON value no longer holds what it held. An object may have gained keys."""
    if isinstance(released, dict) and isinstance(today, dict):
        for key, value in released.items():
            if key in today:
                yield from differences(value, today[key], f"{path}.{key}")
            else:
                yield f"{path}.{key}: gone"
    elif isinstance(released, list) and isinstance(today, list) and len(released) == len(today):
        for index, pair in enumerate(zip(released, today, strict=True)):
            yield from differences(*pair, f"{path}[{index}]")
    elif released != today or isinstance(released, bool) != isinstance(today, bool):
        yield f"{path}: was {released!r:.200}, is {today!r:.200}"
