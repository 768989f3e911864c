"""The built-in bots, weakest first."""

from typing import NamedTuple

from ginrummy.errors import MalformedError, quote


class BotProfile(NamedTuple):
    """How the room introduces a bot. docs/bots.md has the measurements behind `strength`."""

    name: str
    character: str
    strength: str


LADDER = (
    BotProfile(
        "beginner",
        "Grabs any card that makes a pair, and clings to it.",
        "Wins 33% of games against Simple.",
    ),
    BotProfile(
        "simple",
        "Sheds its highest deadwood and knocks at the first chance.",
        "The baseline that the others are measured against.",
    ),
    BotProfile(
        "club",
        "Plays by the book: watches your discards, and knocks early.",
        "Wins 64% of games against Simple.",
    ),
    BotProfile(
        "expert",
        "Reads your hand, minds the score, and lies in wait for gin.",
        "Wins 85% of games against Simple.",
    ),
    BotProfile(
        "master",
        "An expert who stops to think the close decisions through.",
        "Wins 51% of games against Expert.",
    ),
)
NAMES = tuple(profile.name for profile in LADDER)


def rung_of(name: str) -> int:
    """A bot's place on the ladder."""
    if (tidy := name.strip().lower()) not in NAMES:
        raise MalformedError(
            "unknown-bot", f"No bot is called {quote(name)}. The bots are {', '.join(NAMES)}."
        )
    return NAMES.index(tidy)
