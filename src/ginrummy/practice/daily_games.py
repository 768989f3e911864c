"""One game of a day's deals: its table's setup, what came of it, and what `expert` makes of the cards."""

from collections.abc import Iterable
from datetime import date
from decimal import Decimal
from typing import Literal, NamedTuple, TypeAlias, TypedDict

from ginrummy.accounts.player import BOT_PREFIX, Player, PlayerId
from ginrummy.bots import make_bot
from ginrummy.practice.daily_days import Day
from ginrummy.room.table.clocks import DAILY_WAIT_MS
from ginrummy.room.table.same_choices import seed_for, view_for_bot
from ginrummy.room.table.setup import DailyTable, Setup
from ginrummy.room.table.state import Table
from ginrummy.rules import Game, Terms
from ginrummy.rules.scoring.daily import DailyDeals
from ginrummy.rules.shuffle import Proof, deal_secret, dealer_by

TERMS = Terms(game=DailyDeals.name)
OPPONENT = "club"
YARDSTICK = "expert"
_PLAYERS_SEAT = 0

# `ranked`: all five within the day. `late`: begun within it, and finished after. `practice`: begun after it.
Standing: TypeAlias = Literal["ranked", "late", "practice", "unfinished"]
KEEPS_A_STREAK: tuple[Standing, ...] = ("ranked", "late")


class DealResult(TypedDict):
    outcome: str
    # Negative where the bot won.
    points: int


class DailyResult(NamedTuple):
    standing: Standing
    deals: list[DealResult]


def origin_of(day: date, player_id: PlayerId) -> str:
    """Only one table can have it, which is what makes it once a day."""
    return f"daily:{day}:{player_id}"


def setup_for(day: Day, player_id: PlayerId) -> Setup:
    return Setup(
        TERMS,
        Decimal(0),
        private=True,
        origin=origin_of(day.date, player_id),
        grace_ms=DAILY_WAIT_MS,
        daily=DailyTable(day.date.isoformat(), day.commitment, day.ends_at_ms),
    )


def opponent() -> Player:
    return Player.of_bot(BOT_PREFIX + OPPONENT)


def total(deals: Iterable[DealResult]) -> int:
    return sum(deal["points"] for deal in deals)


def _deal_results(game: Game) -> list[DealResult]:
    """Leaves out a deal that was cut short."""
    return [
        DealResult(outcome=outcome, points=points if winner == _PLAYERS_SEAT else -points)
        for outcome, winner, points in (deal.score for deal in game.deals)
        if outcome
    ]


def result_of(table: Table) -> DailyResult:
    """For a table of daily deals that has finished."""
    day, deals = table.setup.daily, _deal_results(table.game)
    assert day
    if table.game.pad.end:
        return DailyResult("unfinished", deals)
    if table.created_at_ms >= day.ends_at_ms:
        return DailyResult("practice", deals)
    # After the day's end its secret is public, and with it the cards.
    return DailyResult("ranked" if table.last.at_ms < day.ends_at_ms else "late", deals)


def yardstick_results(day: Day) -> list[DealResult]:
    """`expert` plays the day's deals from the player's seat, with a player's view and the same opponent."""
    game = Game.start(TERMS)
    while not game.result:
        if game.turn is None:
            proof = Proof(deal_secret(day.secret, len(game.deals) + 1), ("", ""))
            game = game.deal(proof.deck(), None if game.deals else dealer_by(proof.cut()))
        else:
            is_player = game.turn == _PLAYERS_SEAT
            view = game.view(game.turn) if is_player else view_for_bot(game, game.turn)
            game = game.play(make_bot(YARDSTICK if is_player else OPPONENT, seed_for(view)).choose(view))
    return _deal_results(game)
