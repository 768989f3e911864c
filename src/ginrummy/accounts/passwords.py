"""Password rules and Argon2 hashing. Hashing is slow on purpose: keep it off the event loop."""

import secrets
import unicodedata
from functools import cache

from argon2 import PasswordHasher
from argon2.exceptions import InvalidHashError, VerificationError

from ginrummy.accounts.names import account_key, name_key
from ginrummy.errors import IllegalError, MalformedError
from ginrummy.messages import Message

MIN_PASSWORD_LENGTH, MAX_PASSWORD_LENGTH = 8, 256

# RFC 9106's Argon2id for little memory, in one lane, so that a hash never takes more than one core.
_HASHER = PasswordHasher(time_cost=3, memory_cost=64 * 1024, parallelism=1)
_COMMON_PASSWORDS = (
    "password",
    "password1",
    "password123",
    "qwertyui",
    "qwertyuiop",
    "ginrummy",
    "gin rummy",
)
_COUNTING = "01234567890"
# Without i, l, o, 0 and 1, which are easily misread.
_PLAIN_CHARACTERS = "abcdefghjkmnpqrstuvwxyz23456789"


def _normalize(password: str) -> str:
    """Keyboards differ in how they write an accent or an apostrophe, and phones add a space after a word."""
    return unicodedata.normalize("NFKC", password).replace("’", "'").strip()


def _encoded(password: str) -> bytes:
    return _normalize(password).encode(errors="surrogatepass")


def validate_password(password: str, name: str) -> None:
    if not MIN_PASSWORD_LENGTH <= len(_normalize(password)) <= MAX_PASSWORD_LENGTH:
        raise MalformedError(
            "bad-password",
            Message("password.length", minimum=MIN_PASSWORD_LENGTH, maximum=MAX_PASSWORD_LENGTH),
        )
    key = name_key(password)
    if key in (*_COMMON_PASSWORDS, account_key(name)) or key in _COUNTING or len(set(key)) == 1:
        raise IllegalError("weak-password", Message("password.weak"))


def hash_password(password: str) -> str:
    return _HASHER.hash(_encoded(password))


def verify_password(password: str, stored_hash: str | None) -> bool:
    """With no stored hash it checks a dummy, so that timing does not reveal whether an account exists."""
    try:
        return _HASHER.verify(stored_hash or _dummy_hash(), _encoded(password))
    except (VerificationError, InvalidHashError):
        return False


@cache
def _dummy_hash() -> str:
    return hash_password(secrets.token_hex())


def random_password(groups: int = 3) -> str:
    """Nearly 20 bits a group, and easy to read out over the telephone: `k7mp-x2ha-9tqe`."""
    return "-".join("".join(secrets.choice(_PLAIN_CHARACTERS) for _ in range(4)) for _ in range(groups))
