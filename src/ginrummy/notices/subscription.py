"""A browser's push subscription. It comes from a stranger, so only the known push services are let in."""

import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import NamedTuple, Self

from cryptography.hazmat.primitives.asymmetric import ec

from ginrummy.errors import MalformedError
from ginrummy.messages import Message

MAX_ENDPOINT_LENGTH = 2048

# By who runs them: Chrome and its kin, Firefox, Safari and Edge on Windows.
_HOSTS = {
    "google": r"fcm\.googleapis\.com|jmt17\.google\.com",
    "mozilla": r"updates\.push\.services\.mozilla\.com",
    "apple": r"[a-z0-9-]+\.push\.apple\.com",
    "microsoft": r"[a-z0-9-]+\.notify\.windows\.com",
}
# The whole address is matched, so that no two parsers can disagree about which part is its host.
_ENDPOINTS = {
    service: re.compile(rf"https://(?:{hosts})(?::443)?/[\w.~%/:+=&?-]*", re.ASCII)
    for service, hosts in _HOSTS.items()
}
_AUTH_BYTES = 16
_PUBLIC_KEY_BYTES = 65


def to_base64(data: bytes) -> str:
    return urlsafe_b64encode(data).rstrip(b"=").decode()


def from_base64(text: str) -> bytes:
    return urlsafe_b64decode(text + "==")


def push_service_of(endpoint: str) -> str | None:
    return next((service for service, known in _ENDPOINTS.items() if known.fullmatch(endpoint)), None)


class Subscription(NamedTuple):
    """The keys are the browser's, in base64url, and are named as in RFC 8291."""

    endpoint: str
    p256dh: str
    auth: str

    @classmethod
    def parse(cls, endpoint: str, p256dh: str, auth: str) -> Self:
        if push_service_of(endpoint) is None:
            raise MalformedError("bad-endpoint", Message("push.bad-address"))
        bad_keys = MalformedError("bad-keys", Message("push.bad-keys"))
        try:
            public_key, secret = from_base64(p256dh), from_base64(auth)
            ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), public_key)
        except ValueError:
            raise bad_keys from None
        if (len(public_key), len(secret)) != (_PUBLIC_KEY_BYTES, _AUTH_BYTES):
            raise bad_keys
        return cls(endpoint, to_base64(public_key), to_base64(secret))
