"""One-time links: what each kind is for, how long it lasts, and its secret."""

import unicodedata
from datetime import timedelta
from hashlib import sha256
from typing import NamedTuple

from ginrummy.accounts.passwords import random_password


class Purpose(NamedTuple):
    name: str
    page: str
    lifetime: timedelta

    @property
    def lifetime_ms(self) -> int:
        return self.lifetime // timedelta(milliseconds=1)

    def address(self, room_url: str, secret: str) -> str:
        """A browser never sends what follows `#`, so no log, proxy or link preview sees the secret."""
        return f"{room_url}{self.page}#{secret}"


FIRST_ORGANISER = Purpose("organiser", "/first-organiser", timedelta(days=7))
MEMBER_CARD = Purpose("card", "/set-password", timedelta(days=90))
PASSWORD_RESET = Purpose("reset", "/set-password", timedelta(days=7))
OTHER_DEVICE = Purpose("device", "/other-device", timedelta(minutes=5))


def new_secret() -> str:
    """79 bits, in a form that can be typed from a card."""
    return random_password(groups=4)


def secret_digest(secret: str) -> str:
    """The same whatever the case, and whatever stands between the groups."""
    plain = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", secret).lower()))
    return sha256(plain.encode()).hexdigest()
