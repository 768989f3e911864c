"""How much a rated game counts, from 0 to 1. Wins that are easy to arrange soon count for nothing.

Each weight halves with every game past an allowance, so any number of such games adds up to one more.
"""

from collections.abc import Sequence
from itertools import takewhile
from typing import Literal, TypeAlias

from ginrummy.durations import DAY_MS
from ginrummy.rules import Game

# `instant` ended before a hand was played out, or with a newcomer giving up.
GameKind: TypeAlias = Literal["instant", "newcomer", "ordinary"]

LOOK_BACK_MS = 30 * DAY_MS

_FULL_GAMES_A_DAY = 10
_FULL_WINS_IN_A_ROW = 5
_FULL_WINS_OVER_NEWCOMERS = 2
_FIRST_INSTANT_WIN = 0.25
_NEWCOMER_GAMES, _NEWCOMER_MS = 5, 7 * DAY_MS


def is_newcomer(rated_games: int, registered_for_ms: int) -> bool:
    return rated_games < _NEWCOMER_GAMES or registered_for_ms < _NEWCOMER_MS


def kind_of(game: Game, *, against_newcomer: bool) -> GameKind:
    # In Purse Play a deal that is given up is scored, so the pad's wins would not tell.
    played = any(deal.showdown for deal in game.deals)
    given_up = game.pad.end is not None and game.pad.end.loser is not None
    if not played or (given_up and against_newcomer):
        return "instant"
    return "newcomer" if against_newcomer else "ordinary"


def pair_weight(games_today: int, outcome: int, earlier_outcomes: Sequence[int]) -> float:
    """For both players alike, so that friends' ratings do not drift. Earlier outcomes are newest first."""
    run = len([*takewhile(outcome.__eq__, earlier_outcomes)])
    return min(_fading(games_today, _FULL_GAMES_A_DAY), _fading(run, _FULL_WINS_IN_A_ROW))


def newcomer_weight(lead: int) -> float:
    """For both players alike. `lead` is the winner's recent wins less losses against other newcomers.

    In a new club everybody is a newcomer, so each loss to one makes room for another win.
    """
    return _fading(lead, _FULL_WINS_OVER_NEWCOMERS)


def instant_win_weight(recent_instant_wins: int) -> float:
    """For the winner only, or giving up would be a cheap way to lose."""
    return _FIRST_INSTANT_WIN * _fading(recent_instant_wins, 1)


def _fading(earlier: int, in_full: int) -> float:
    return 0.5 ** max(0, earlier + 1 - in_full)
