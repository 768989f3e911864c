"""This room's time limits in words, for the pages on which a player agrees to them."""

from ginrummy.room.table.clocks import ALLOWANCES, SECOND_MS, TIMEOUTS_TO_FORFEIT
from ginrummy.settings import Settings

_UNITS = (("day", 24 * 3600), ("hour", 3600), ("minute", 60), ("second", 1))


def _duration(seconds: int) -> str:
    unit, size = next((unit, size) for unit, size in _UNITS if seconds % size == 0)
    return f"{seconds // size} {unit}{'' if seconds == size else 's'}"


def time_limits(settings: Settings) -> dict[str, str]:
    """A sentence for each clock, and under `staked` one for an untimed game with money on it."""
    forfeit = f"{TIMEOUTS_TO_FORFEIT} time-outs in a row lose the game."
    return {
        "untimed": f"A person kept waiting {_duration(settings.claim_after_seconds)} may claim the game.",
        "staked": f"Not moving for {_duration(settings.abandon_staked_after_seconds)} forfeits the stake.",
    } | {
        clock: f"{_duration(allowance.turn_ms // SECOND_MS)} a turn. {forfeit}"
        for clock, allowance in ALLOWANCES.items()
    }
