"""Gathering the settings from their three sources, and naming the first that is wrong."""

import os
from difflib import get_close_matches
from pathlib import Path
from typing import Any, NamedTuple

from platformdirs import user_config_path
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from ginrummy.errors import GinError, MalformedError, quote
from ginrummy.settings.model import PREFIX, Settings
from ginrummy.settings.toml_file import read_toml

FILE_VARIABLE = f"{PREFIX}SETTINGS"

_NEVER_QUOTED = ("database", "metrics_token", "rates_url", "public_url")
_DEMANDS = {
    "bool": "must be true or false (on or off will do)",
    "int": "must be a whole number",
    "float": "must be a number, like 0.5",
    "string": "must be text, in quotes",
}


class _Given(NamedTuple):
    value: object
    place: str


def default_file() -> Path:
    return user_config_path("ginrummy", appauthor=False) / "settings.toml"


def load_settings(path: Path | None = None, **overrides: Any) -> Settings:
    """Settings from the command line's overrides, then the environment, then the file."""
    given = _from_file(path) | _from_environment()
    given |= {name: _Given(value, f"--{name}") for name, value in overrides.items() if value is not None}
    values: dict[str, Any] = {name: each.value for name, each in given.items()}
    try:
        return Settings(**values)
    except ValidationError as error:
        problem = error.errors()[0]
        name = str(problem["loc"][0])
        raise MalformedError("bad-setting", _sentence(name, problem)).at(given[name].place) from None


def _from_file(path: Path | None) -> dict[str, _Given]:
    if path is None:
        named = os.environ.get(FILE_VARIABLE, "").strip()
        path = Path(named) if named else default_file()
        # Unlike Path.exists, this takes a home folder that a service may not enter as having no file.
        if not named and not os.path.exists(path):  # noqa: PTH110
            return {}
    try:
        written = read_toml(path)
        for name, value in written.items():
            _require_known(name, list(Settings.model_fields))
            if name == "rake" and isinstance(value, dict):
                _require_no_strays(value)
    except GinError as error:
        raise error.at(str(path)) from None
    return {name: _Given(value, str(path)) for name, value in written.items()}


def _require_no_strays(rake: dict[str, object]) -> None:
    """TOML puts a line added at the end of the file into the last table."""
    if stray := next((name for name in rake if name in Settings.model_fields), None):
        raise MalformedError("bad-setting", f"{stray} is inside [rake]. Move it above that line.")


def _from_environment() -> dict[str, _Given]:
    known = [FILE_VARIABLE, *(PREFIX + name.upper() for name in Settings.model_fields)]
    given = {}
    for variable, text in os.environ.items():
        if variable.upper().startswith(PREFIX) and variable != FILE_VARIABLE:
            _require_known(variable, known)
            name = variable.removeprefix(PREFIX).lower()
            # An empty variable counts as unset, except that an empty address must never mean a download.
            if text or name == "rates_url":
                given[name] = _Given(text.strip(), variable)
    return given


def _require_known(name: str, known: list[str]) -> None:
    if name in known:
        return
    by_stem = {each.lower().removeprefix(PREFIX.lower()): each for each in known}
    close = get_close_matches(name.lower().removeprefix(PREFIX.lower()), by_stem, 1)
    advice = f"did you mean {by_stem[close[0]]}?" if close else "docs/settings.md lists them all."
    raise MalformedError("unknown-setting", f"There is no setting {quote(name)}: {advice}")


def _sentence(name: str, problem: ErrorDetails) -> str:
    cause = problem.get("ctx", {}).get("error")
    if isinstance(cause, GinError):
        return cause.message
    kind, _, detail = problem["type"].partition("_")
    if detail in ("type", "parsing", "from_float") and kind in _DEMANDS:
        demand = _DEMANDS[kind]
    else:
        demand = str(cause or f"must {problem['msg'].partition('should ')[2] or 'be a usable value'}")
    value = str(problem["input"])
    # An address given to the wrong setting still holds its password.
    secret = name in _NEVER_QUOTED or "://" in value or "@" in value
    return f"{name} {demand}{'' if secret else f', not {quote(value)}'}."
