"""Loading the settings from a file, the environment and flags. An error names where a setting came from."""

import os
from difflib import get_close_matches
from pathlib import Path
from typing import Any, NamedTuple

from platformdirs import user_config_path
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from ginrummy.errors import GinError, MalformedError, quote
from ginrummy.messages import Message
from ginrummy.settings.model import PREFIX, Settings
from ginrummy.settings.toml_file import read_toml

FILE_VARIABLE = f"{PREFIX}SETTINGS"

_NEVER_QUOTED = ("database", "metrics_token", "rates_url", "public_url")
# What a setting must be, for each type of validation error. Each names a pair of messages.
_REQUIREMENTS = {
    "bool_parsing": "switch",
    "bool_type": "switch",
    "finite_number": "finite",
    "float_parsing": "decimal",
    "float_type": "decimal",
    "greater_than_equal": "minimum",
    "int_from_float": "whole",
    "int_parsing": "whole",
    "int_type": "whole",
    "less_than_equal": "maximum",
    "literal_error": "choice",
    "number_type": "number",
    "string_too_short": "length",
    "string_type": "text",
    "too_short": "length",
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
        raise MalformedError("bad-setting", _explain(name, problem)).at(given[name].place) from None


def _from_file(path: Path | None) -> dict[str, _Given]:
    if path is None:
        named = os.environ.get(FILE_VARIABLE, "").strip()
        path = Path(named) if named else default_file()
        # Path.exists would raise if the home folder cannot be entered, as is common for a service.
        if not named and not os.path.exists(path):  # noqa: PTH110
            return {}
    try:
        written = read_toml(path)
        for name, value in written.items():
            _require_known(name, list(Settings.model_fields))
            if name == "rake" and isinstance(value, dict):
                _require_no_setting_inside(value)
    except GinError as error:
        raise error.at(str(path)) from None
    return {name: _Given(value, str(path)) for name, value in written.items()}


def _require_no_setting_inside(rake: dict[str, object]) -> None:
    """TOML puts a line added at the end of the file into the last table."""
    if stray := next((name for name in rake if name in Settings.model_fields), None):
        raise MalformedError("bad-setting", Message("operator.setting.inside-rake", name=stray))


def _from_environment() -> dict[str, _Given]:
    known = [FILE_VARIABLE, *(PREFIX + name.upper() for name in Settings.model_fields)]
    given = {}
    for variable, text in os.environ.items():
        if variable.upper().startswith(PREFIX) and variable != FILE_VARIABLE:
            _require_known(variable, known)
            name = variable.removeprefix(PREFIX).lower()
            # An empty variable counts as unset, except that an empty rates_url turns the download off.
            if text or name == "rates_url":
                given[name] = _Given(text.strip(), variable)
    return given


def _require_known(name: str, known: list[str]) -> None:
    if name in known:
        return
    by_stem = {each.lower().removeprefix(PREFIX.lower()): each for each in known}
    close = get_close_matches(name.lower().removeprefix(PREFIX.lower()), by_stem, 1)
    if close:
        message = Message("operator.setting.misspelt", name=quote(name), meant=by_stem[close[0]])
    else:
        message = Message("operator.setting.unknown", name=quote(name))
    raise MalformedError("unknown-setting", message)


def _explain(name: str, problem: ErrorDetails) -> Message:
    context = problem.get("ctx", {})
    if isinstance(cause := context.get("error"), GinError):
        return cause.detail
    requirement = _REQUIREMENTS.get(problem["type"], "usable")
    if requirement == "length":
        context = {"count": context["min_length"]}
    value = str(problem["input"])
    # An address given to the wrong setting still holds its password.
    if name in _NEVER_QUOTED or "://" in value or "@" in value:
        return Message(f"operator.setting.must.{requirement}", name=name, **context)
    return Message(f"operator.setting.must.{requirement}.found", name=name, found=quote(value), **context)
