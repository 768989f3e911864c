"""Answering each reader in their own language."""

from ginrummy.web.language.offered import language_of_absent
from ginrummy.web.language.reader import catalogue_of, current_rates, display_of, language_of

__all__ = ["catalogue_of", "current_rates", "display_of", "language_of", "language_of_absent"]
