"""The three further claims: set before run, when deals end, and sevens."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from ginrummy.bots.kernel_state import state_for
from ginrummy.cards import CardSet
from ginrummy.cards.card import RANKS
from ginrummy.coach.knowledge import HALF_WAY
from ginrummy.coach.lessons.figures import Figure
from ginrummy.kernel.bits import ACES
from ginrummy.kernel.games import STOCK_LEFT
from ginrummy.rules import Showdown, deadwood, score, solve
from ginrummy.rules.deal import FULL_STOCK
from ginrummy.rules.units import Json
from tools.lessons import club_deals as columns
from tools.lessons.worth import SINGLE_DEALS, by_deck, mean_of, play_deals

TWO_THIRDS = FULL_STOCK * 2 // 3


def club_deals(deals: int, seed: int, *, keeps_sevens: bool = False) -> NDArray[np.int64]:
    rows = np.empty((deals, columns.ROW_WIDTH), np.int64)
    columns.fill_club_deals(state_for(SINGLE_DEALS), seed, keeps_sevens, rows)
    return rows


def _rank_counts(hands: NDArray[np.int64]) -> NDArray[np.int64]:
    counts = [np.bitwise_count(hands & ACES << rank) for rank in range(len(RANKS))]
    return np.stack(counts, axis=1).astype(np.int64)


def _knockers_points(shown: Showdown) -> int:
    return shown.points if shown.winner == "knocker" else -shown.points


def set_gains(knocker: CardSet, defender: CardSet) -> Iterator[int]:
    """For each card that fits a set and a run at the same count, the points that it gains on the set."""
    count = deadwood(knocker)
    for card in knocker if count else ():
        four = CardSet(other for other in knocker if other.rank == card.rank)
        if len(four) < 4:
            continue
        rest = CardSet(knocker - four)
        short, long = solve(rest), solve(rest.plus(card))
        if short.deadwood == long.deadwood == count and short.unmatched == long.unmatched:
            on_set = score(knocker, defender, melds=[four, *short.melds])
            on_run = score(knocker, defender, melds=[four.minus(card), *long.melds])
            yield _knockers_points(on_set) - _knockers_points(on_run)


def set_before_run(rows: NDArray[np.int64]) -> Json:
    knocks = rows[rows[:, columns.KNOCKED] == 1][:, [columns.HAND, columns.OTHER_HAND]]
    with_fours = knocks[(_rank_counts(knocks[:, 0]) == 4).any(axis=1)]
    choices = (next(set_gains(*map(CardSet.from_mask, hands)), None) for hands in with_fours)
    gains = np.array([gain for gain in choices if gain is not None])
    counts = {"knocks": len(knocks), "choices": len(gains)}
    return counts | {
        "better": int((gains > 0).sum()),
        "worse": int((gains < 0).sum()),
        "gain": mean_of(gains),
    }


def deal_ends(bot: str, deals: int, seed: int) -> Json:
    """How much of the stock is gone when this bot's deals against itself end."""
    # The second deal from each deck only repeats the first.
    gone = FULL_STOCK - play_deals(bot, bot, 2 * deals, seed)[::2, STOCK_LEFT]
    return {
        "median": int(np.median(gone)),
        "before": mean_of(gone < HALF_WAY),
        "within": mean_of((gone >= HALF_WAY) & (gone <= TWO_THIRDS)),
        "after": mean_of(gone > TWO_THIRDS),
    }


def _rank_worth(rows: NDArray[np.int64]) -> list[Figure]:
    """By least squares, the points that one dealt card of each rank adds, against an average card."""
    # One row from each deck keeps the rows independent, and alternating seats cancels the first move.
    rows = np.concatenate([rows[0::4], rows[3::4]])
    counts, points = _rank_counts(rows[:, columns.DEALT]).astype(np.float64), rows[:, columns.POINTS]
    inverse = np.linalg.inv(counts.T @ counts)
    worth = inverse @ counts.T @ points
    errors = np.sqrt(np.diag(inverse) * np.var(points - counts @ worth))
    return [Figure.around(mean, error) for mean, error in zip(worth - worth.mean(), errors, strict=True)]


def sevens(rows: NDArray[np.int64], seed: int) -> Json:
    """`rows` are `club_deals` from this seed."""
    melded = _rank_counts(rows[:, columns.MELDED]).reshape(-1, 2, len(RANKS)).sum(axis=1) / 4
    keeping = club_deals(len(rows), seed, keeps_sevens=True)
    return {
        "melded": [mean_of(shares) for shares in melded.T],
        "dealt": _rank_worth(rows),
        "keeping": mean_of(by_deck(keeping[:, columns.POINTS] - rows[:, columns.POINTS])),
    }
