"""Hashing and checking passwords for requests: on a few threads, in turns, and rate-limited."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from fastapi import Request

from ginrummy.accounts.names import account_key
from ginrummy.accounts.passwords import hash_password, verify_password
from ginrummy.accounts.player import Player
from ginrummy.errors import ForbiddenError, UnavailableError
from ginrummy.messages import Message
from ginrummy.store.accounts.sign_ins import Credentials, credentials_of
from ginrummy.web.limits import address_of, rate
from ginrummy.web.services import services_of
from ginrummy.web.turns import Asker, MaxWaiting, Turns

Answer = TypeVar("Answer")

# Guesses count by name, so that one forgetful member does not lock out a club. One address cannot
# use up a name's hourly allowance, so it cannot lock that player out from elsewhere either.
GUESSES = rate("rate-limit.guesses", "10 per 10 minutes")
GUESSES_FROM_ANYWHERE = rate("rate-limit.guesses-from-anywhere", "100 per 1 hour")
HASHES = rate("rate-limit.password-hashes", "600 per 10 minutes")

# A whole club may sign in at once, and until then its members are one stranger.
MAX_WAITING = MaxWaiting(for_a_person=250, for_an_address=250, in_all=1000)
_THREADS = 2


def password_turns() -> Turns:
    def busy() -> UnavailableError:
        return UnavailableError("try-again", Message("password.busy"))

    return Turns(ThreadPoolExecutor(_THREADS, "passwords"), _THREADS, MAX_WAITING, busy)


async def _run_in_pool(request: Request, work: Callable[[], Answer]) -> Answer:
    services, address = services_of(request), address_of(request)
    services.limits.spend(HASHES, address)
    return await services.passwords.run(Asker(address), work)


async def new_hash(request: Request, password: str) -> str:
    return await _run_in_pool(request, lambda: hash_password(password))


async def check_password(request: Request, name: str, password: str) -> Credentials | None:
    """The player's credentials, if this is their password."""
    services = services_of(request)
    known = await services.database.read(credentials_of, name)
    stored_hash = known and known.password_hash
    # Counted by the stored hash, so that when an operator resets the password the count starts again.
    target = stored_hash or account_key(name)
    counts = ((GUESSES, f"{address_of(request)} {target}"), (GUESSES_FROM_ANYWHERE, target))
    services.limits.require_unspent(HASHES, address_of(request))
    # Counted before the answer is known, or guesses sent together would all get through.
    for limit, key in counts:
        services.limits.spend(limit, key)
    if not await _run_in_pool(request, lambda: verify_password(password, stored_hash)):
        return None
    for limit, key in counts:
        services.limits.forget(limit, key)
    return known


async def confirm_password(request: Request, player: Player, password: str) -> Credentials:
    """Ask for the password again, for actions that a stolen token or an open browser must not allow."""
    checked = await check_password(request, player.name, password)
    if checked is None or checked.player_id != player.id:
        raise ForbiddenError("wrong-password", Message("password.not-current"))
    return checked
