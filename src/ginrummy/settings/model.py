"""Every setting, with its default. `GINRUMMY_NAME` in the environment overrides `name`."""

from pathlib import Path
from typing import Any

from platformdirs import user_data_path
from pydantic import Field
from pydantic_settings import BaseSettings, SettingsConfigDict

from ginrummy.rules.rake import DEFAULT_BANDS, RakeBands


def _default_database() -> str:
    return f"sqlite:///{user_data_path('ginrummy', appauthor=False) / 'room.db'}"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="GINRUMMY_", extra="forbid", frozen=True)

    host: str = "127.0.0.1"
    port: int = Field(8000, ge=0, le=65535)
    database: str = Field(default_factory=_default_database)
    workers: int = Field(1, ge=1, le=256)
    public_url: str | None = None
    trusted_proxies: str = "127.0.0.1,::1"

    rate_limits: bool = True
    max_tables: int = Field(20_000, ge=1)
    max_sockets: int = Field(10_000, ge=1)
    bot_pause: float = Field(0.9, ge=0, le=60)
    claim_after_seconds: int = Field(10 * 60, ge=1)
    abandon_staked_after_seconds: int = Field(24 * 3600, ge=1)
    abandon_after_seconds: int = Field(14 * 24 * 3600, ge=1)

    opening_balance_pence: int = Field(100_000, ge=0, le=10**12)

    @property
    def rake_bands(self) -> RakeBands:
        return DEFAULT_BANDS


def load_settings(path: Path | None = None, **overrides: Any) -> Settings:
    """Settings from the command line's overrides, then the environment, then the file."""
    return Settings(**{name: value for name, value in overrides.items() if value is not None})
