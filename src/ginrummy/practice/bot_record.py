"""A player's record against each built-in bot, and which one they should try to beat next."""

from collections.abc import Mapping, Sequence
from typing import Literal, TypeAlias

from ginrummy.accounts.emblems import bot_emblem
from ginrummy.bots.ladder import NAMES
from ginrummy.rules.units import Json

Outcome: TypeAlias = Literal["win", "loss", "tie"]

# One win can be luck, and a lead over all games would never forgive a bad start.
WINS_TO_BEAT, OUT_OF_GAMES = 3, 5


def _ends_in_enough_wins(outcomes: Sequence[Outcome]) -> bool:
    return outcomes[-OUT_OF_GAMES:].count("win") >= WINS_TO_BEAT


def _wins_to_go(outcomes: Sequence[Outcome]) -> int:
    """How many wins in a row would beat the bot from here. Once beaten, it stays at 0."""
    ends = range(len(outcomes) + 1)
    if any(_ends_in_enough_wins(outcomes[max(0, end - OUT_OF_GAMES) : end]) for end in ends):
        return 0
    ahead = list(outcomes)
    while not _ends_in_enough_wins(ahead):
        ahead.append("win")
    return len(ahead) - len(outcomes)


def _record(name: str, outcomes: Sequence[Outcome]) -> Json:
    return {
        "name": name,
        "emblem": bot_emblem(name),
        "wins": outcomes.count("win"),
        "losses": outcomes.count("loss"),
        "ties": outcomes.count("tie"),
        "wins_to_go": _wins_to_go(outcomes),
    }


def bot_record(outcomes: Mapping[str, Sequence[Outcome]]) -> Json:
    """`outcomes` has each bot's games, oldest first. The next bot is the one above the strongest beaten."""
    bots = [_record(name, outcomes.get(name, ())) for name in NAMES]
    level = max((level + 1 for level, bot in enumerate(bots) if not bot["wins_to_go"]), default=0)
    return {"bots": bots, "next": NAMES[level] if level < len(NAMES) else None}
