"""This room's time limits in words, for the pages on which a player agrees to them."""

from babel.units import format_unit
from fastapi import Request

from ginrummy.durations import SECOND_MS
from ginrummy.messages import Catalogue, Message
from ginrummy.room.table.clocks import ALLOWANCES, TIMEOUTS_TO_FORFEIT
from ginrummy.web.language import catalogue_of
from ginrummy.web.services import services_of

_UNITS = (("day", 24 * 3600), ("hour", 3600), ("minute", 60), ("second", 1))


def _duration(seconds: int, catalogue: Catalogue) -> str:
    """In the largest unit that is exact: `90 seconds`, `2 minutes`."""
    unit, size = next((unit, size) for unit, size in _UNITS if seconds % size == 0)
    return format_unit(seconds // size, f"duration-{unit}", format="0", locale=catalogue.locale)


def time_limits(request: Request) -> dict[str, str]:
    """A sentence for each clock, and under `staked` one for an untimed game with money on it."""
    settings, catalogue = services_of(request).settings, catalogue_of(request)
    claim = _duration(settings.claim_after_seconds, catalogue)
    forfeit = _duration(settings.abandon_staked_after_seconds, catalogue)
    messages = {
        "untimed": Message("time-limit.untimed", duration=claim),
        "staked": Message("time-limit.staked", duration=forfeit),
    }
    for clock, allowance in ALLOWANCES.items():
        turn = _duration(allowance.turn_ms // SECOND_MS, catalogue)
        if allowance.timeouts_to_forfeit == 1:
            messages[clock] = Message("time-limit.days", duration=turn)
        else:
            messages[clock] = Message("time-limit.clock", duration=turn, timeouts=TIMEOUTS_TO_FORFEIT)
    return {name: catalogue.render(message) for name, message in messages.items()}
