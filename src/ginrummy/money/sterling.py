"""Sums as the books have them, for messages that everybody reads alike. Quick to import, unlike Babel."""

from ginrummy.rules.units import Pence


def pounds(pence: Pence) -> str:
    """`£1,000.50`."""
    whole, rest = divmod(abs(pence), 100)
    return f"{'-' if pence < 0 else ''}£{whole:,}.{rest:02}"
