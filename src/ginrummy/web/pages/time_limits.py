"""This room's time limits in words, for the pages on which a player agrees to them."""

from ginrummy.room.clocks import ALLOWANCES, SECOND_MS, TIMEOUTS_TO_FORFEIT
from ginrummy.settings import Settings
from ginrummy.web.money import in_words


def time_limits(settings: Settings) -> dict[str, str]:
    """A sentence for each clock, and under `staked` one for an untimed game with money on it."""
    forfeit = f"{TIMEOUTS_TO_FORFEIT} time-outs in a row lose the game."
    return {
        "untimed": f"A person kept waiting {in_words(settings.claim_after_seconds)} may claim the game.",
        "staked": f"Not moving for {in_words(settings.abandon_staked_after_seconds)} forfeits the stake.",
    } | {
        clock: f"{in_words(allowance.turn_ms // SECOND_MS)} a turn. {forfeit}"
        for clock, allowance in ALLOWANCES.items()
    }
