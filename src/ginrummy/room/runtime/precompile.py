"""Compiling or loading kernels before a player has to wait on them."""

from dataclasses import dataclass

from ginrummy.bots import warm_up
from ginrummy.bots.ladder import NAMES
from ginrummy.cards import parse_hand
from ginrummy.coach.hints import warm_up_coach
from ginrummy.rules import deadwood, score
from ginrummy.rules.layout import deadwood_after_discards, knock_layouts

_FIRST_OPPONENT = "club"


@dataclass
class Progress:
    done: int = 0
    total: int = 0


# A step for each bot and one for the coach, once `precompile_bots` has begun in this process.
bot_progress = Progress()


def precompile_referee() -> None:
    """The referee runs on the event loop, which must never stop to compile."""
    hand = parse_hand("AC 2C 3C 4D 5D 6D 7H 8H 9H 2S")
    deadwood(hand)
    deadwood_after_discards(hand)
    knock_layouts(hand, 10)
    score(hand, "4C 5C 7D TH JH KC KD KS QS 9S")


def precompile_bots() -> None:
    """Bots think on their own threads, so the room can open meanwhile. The front page's bot goes first."""
    bot_progress.done, bot_progress.total = 0, len(NAMES) + 1
    for name in sorted(NAMES, key=lambda name: name != _FIRST_OPPONENT):
        warm_up(name)
        bot_progress.done += 1
    warm_up_coach()
    bot_progress.done += 1
