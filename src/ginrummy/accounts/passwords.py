"""What a password may be, and its Argon2 hash. Hashing is slow on purpose: keep it off the event loop."""

import secrets
import unicodedata
from functools import cache

from argon2 import PasswordHasher
from argon2.exceptions import InvalidHashError, VerificationError

from ginrummy.accounts.names import name_key
from ginrummy.errors import IllegalError, MalformedError

SHORTEST_PASSWORD, LONGEST_PASSWORD = 8, 256

# RFC 9106's Argon2id for little memory, in one lane, so that a hash never takes more than one core.
_HASHER = PasswordHasher(time_cost=3, memory_cost=64 * 1024, parallelism=1)
_FIRST_GUESSES = ("password", "password1", "password123", "qwertyui", "qwertyuiop", "ginrummy", "gin rummy")
_COUNTING = "01234567890"
# Nothing here can be misread as something else.
_PLAIN_CHARACTERS = "abcdefghjkmnpqrstuvwxyz23456789"


def _tidy(password: str) -> str:
    """Keyboards differ in how they write an accent or an apostrophe, and phones add a space after a word."""
    return unicodedata.normalize("NFKC", password).replace("’", "'").strip()


def _encoded(password: str) -> bytes:
    return _tidy(password).encode(errors="surrogatepass")


def require_fit(password: str, name: str) -> None:
    if not SHORTEST_PASSWORD <= len(_tidy(password)) <= LONGEST_PASSWORD:
        raise MalformedError(
            "bad-password", f"A password needs from {SHORTEST_PASSWORD} to {LONGEST_PASSWORD} characters."
        )
    key = name_key(password)
    if key in (*_FIRST_GUESSES, name_key(name)) or key in _COUNTING or len(set(key)) == 1:
        raise IllegalError(
            "weak-password", "That password is among the first that anyone would try. Use a few words."
        )


def hash_password(password: str) -> str:
    return _HASHER.hash(_encoded(password))


def is_password(password: str, stored_hash: str | None) -> bool:
    """Takes as long where there is no account as where the password is wrong."""
    try:
        return _HASHER.verify(stored_hash or _nobodys_hash(), _encoded(password))
    except (VerificationError, InvalidHashError):
        return False


@cache
def _nobodys_hash() -> str:
    return hash_password(secrets.token_hex())


def random_password() -> str:
    """59 bits, easy to read out over the telephone: `k7mp-x2ha-9tqe`."""
    return "-".join("".join(secrets.choice(_PLAIN_CHARACTERS) for _ in range(4)) for _ in range(3))
