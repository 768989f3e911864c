"""What the operator can change."""

from ginrummy.settings.model import Settings, load_settings

__all__ = ["Settings", "load_settings"]
