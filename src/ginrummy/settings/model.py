"""Every setting, with its default. `GINRUMMY_PORT` in the environment overrides `port`, and so on."""

from typing import Annotated, Literal
from urllib.parse import urlsplit
from zoneinfo import available_timezones

from platformdirs import user_data_path
from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator, StringConstraints
from pydantic_core import PydanticCustomError
from pydantic_settings import BaseSettings, SettingsConfigDict

from ginrummy.errors import MalformedError
from ginrummy.messages import Message
from ginrummy.rules.rake import DEFAULT_BANDS, RakeBands
from ginrummy.settings.rake_bands import parse_bands

PREFIX = "GINRUMMY_"
ECB_DAILY_URL = "https://www.ecb.europa.eu/stats/eurofxref/eurofxref.zip"

_MAX_PENCE = 10**12
_YEAR_SECONDS = 366 * 24 * 3600


def _default_database() -> str:
    return f"sqlite:///{user_data_path('ginrummy', appauthor=False) / 'room.db'}"


def _lower_case(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


def _reject_bool(value: object) -> object:
    if isinstance(value, bool):
        raise PydanticCustomError("number_type", "Input should be a number")
    return value


def _is_web_address(text: str) -> bool:
    try:
        parts = urlsplit(text)
        return parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False


def _public_url(text: str) -> str:
    if not _is_web_address(text) or any(urlsplit(text.rstrip("/"))[2:]):
        raise MalformedError("bad-setting", Message("operator.setting.public-url"))
    return text.rstrip("/")


def _rates_url(value: object) -> str:
    if value is False or _lower_case(value) in ("off", "false", "no", "none", "0", ""):
        return "off"
    if not isinstance(value, str) or not _is_web_address(value.strip()):
        raise MalformedError("bad-setting", Message("operator.setting.rates-url"))
    return value.strip()


def _time_zone(text: str) -> str:
    """The name in its own capitals, since some file systems tell them apart."""
    if known := next((name for name in available_timezones() if name.lower() == text.lower()), None):
        return known
    raise MalformedError("bad-setting", Message("operator.setting.time-zone"))


Whole = Annotated[int, BeforeValidator(_reject_bool)]
Seconds = Annotated[Whole, Field(ge=1, le=10 * _YEAR_SECONDS)]
Money = Annotated[Whole, Field(ge=0, le=_MAX_PENCE)]
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix=PREFIX, env_ignore_empty=True, enable_decoding=False, extra="forbid", frozen=True
    )

    host: Text = "127.0.0.1"
    port: Whole = Field(8000, ge=0, le=65535)
    database: Text = Field(default_factory=_default_database, repr=False)
    workers: Whole = Field(1, ge=1, le=256)
    public_url: Annotated[Text, AfterValidator(_public_url)] | None = None
    trusted_proxies: str = "127.0.0.1,::1"

    rate_limits: bool = True
    max_tables: Whole = Field(20_000, ge=1)
    max_tables_per_player: Whole = Field(50, ge=1)
    max_sockets: Whole = Field(10_000, ge=1)
    bot_pause: Annotated[float, BeforeValidator(_reject_bool)] = Field(0.9, ge=0, le=60)
    claim_after_seconds: Seconds = 10 * 60
    abandon_staked_after_seconds: Seconds = 24 * 3600
    abandon_after_seconds: Seconds = 14 * 24 * 3600
    # Listing the zones takes a while, so the default is not checked.
    time_zone: Annotated[Text, AfterValidator(_time_zone)] = Field("UTC", validate_default=False)

    opening_balance_pence: Money = 100_000
    top_up_pence: Money = 10_000
    top_up_below_pence: Money = 1_000
    rake: Annotated[RakeBands, PlainValidator(parse_bands)] = DEFAULT_BANDS
    rates_url: Annotated[str, PlainValidator(_rates_url)] = Field(ECB_DAILY_URL, repr=False)

    metrics_token: Text | None = Field(None, min_length=16, repr=False)
    log_format: Annotated[Literal["text", "json"], BeforeValidator(_lower_case)] = "text"
    log_level: Annotated[Literal["debug", "info", "warning", "error"], BeforeValidator(_lower_case)] = "info"
