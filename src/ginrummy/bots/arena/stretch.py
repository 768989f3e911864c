"""A stretch of games, played in the kernel or on the referee. Both give the same log for the same seed."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from threading import Event
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ginrummy.bots.arena.guests import ForfeitError, Guest, StoppedError
from ginrummy.bots.builtin import Bot, make_bot
from ginrummy.bots.ladder import BotProfile
from ginrummy.bots.translate import state_for
from ginrummy.bots.weights import searching, thinking
from ginrummy.cards import Card
from ginrummy.errors import GinError
from ginrummy.kernel import games as kernel
from ginrummy.kernel.club import ALL_ADVICE
from ginrummy.kernel.deal import shuffle_and_deal
from ginrummy.kernel.state import PACK_SIZE, new_state
from ginrummy.rules import Game, Terms
from ginrummy.rules.pad import ScorePad

Log: TypeAlias = NDArray[np.int64]

_OUTCOMES = ("void", "knock", "undercut", "gin", "big-gin")


class Forfeit(NamedTuple):
    """`game` counts from 0; `player` is 0 for the first named."""

    game: int
    player: int
    reason: str


class Stretch(NamedTuple):
    """For each game, `leads` is positive where the first player won, and `pence` is what that player made."""

    games: range
    log: Log
    leads: Log
    pence: Log
    forfeits: list[Forfeit]


def _is_finished(pad: ScorePad) -> bool:
    """In the arena, Purse Play's players leave once either has reached the target."""
    return pad.over or max(pad.score) >= pad.terms.target


def _settle(pad: ScorePad, seat: int) -> tuple[int, int]:
    lead = 0 if pad.winner is None else 1 if pad.winner == seat else -1
    return lead, pad.holdings[seat] - pad.terms.bring


def seeded_deck(seed: int, game: int, deal: int) -> list[Card]:
    state = new_state()
    shuffle_and_deal(state, kernel.deck_seed(seed, game, deal))
    return [Card(index) for index in state["deck"][:PACK_SIZE].tolist()]


def play_in_kernel(
    rungs: tuple[int, int],
    terms: Terms,
    seed: int,
    games: range,
    advice: tuple[int, int] = (ALL_ADVICE, ALL_ADVICE),
) -> Stretch:
    """`advice` is what each player follows, if it is `club`."""
    log = np.empty((len(games) * kernel.MOST_DEALS, kernel.LOG_WIDTH), np.int64)
    needs = (
        thinking() if max(rungs) >= kernel.EXPERT else None,
        searching() if kernel.MASTER in rungs else None,
    )
    rows = kernel.play_games(state_for(terms), rungs, advice, seed, games.start, games.stop, log, *needs)
    log = log[:rows].copy()
    if terms.per_point or terms.stake:
        return _with_money(terms, games, log)
    leads = np.bincount(log[:, kernel.GAME] - games.start, log[:, kernel.POINTS], len(games))
    return Stretch(games, log, leads.astype(np.int64), np.zeros(len(games), np.int64), [])


def _with_money(terms: Terms, games: range, log: Log) -> Stretch:
    """The referee's pad does the sums. It drops the deals played after a purse ran out."""
    pads, counted = dict.fromkeys(games, ScorePad.start(terms)), []
    for row, (game, points) in enumerate(log[:, [kernel.GAME, kernel.POINTS]].tolist()):
        if not pads[game].over:
            counted.append(row)
            pads[game] = pads[game].won_by(int(points < 0), abs(points)) if points else pads[game]
    leads, pence = np.array([_settle(pad, 0) for pad in pads.values()]).T
    return Stretch(games, log[counted], leads, pence, [])


def _referee(
    terms: Terms, seed: int, number: int, bots: Sequence[Bot], stop: Event
) -> tuple[Game, Forfeit | None]:
    game = Game.start(terms)
    while not _is_finished(game.pad) and len(game.deals) < kernel.MOST_DEALS:
        game = game.deal(seeded_deck(seed, number, len(game.deals)), None if game.deals else 0)
        while (seat := game.turn) is not None:
            if stop.is_set():
                raise StoppedError
            player = seat ^ number & 1
            try:
                move = bots[player].choose(game.view(seat))
            except ForfeitError as error:
                return game.resign(seat, "forfeit"), Forfeit(number, player, f"{error}.")
            try:
                game = game.play(move)
            except GinError as error:
                reason = f"played “{move}”, which is illegal. {error}"
                return game.resign(seat, "forfeit"), Forfeit(number, player, reason)
    return (game.resign(0, "leave") if terms.game == "purse" and not game.result else game), None


def play_on_referee(
    players: Sequence[object],
    terms: Terms,
    seed: int,
    games: range,
    timeout_seconds: float,
    stop: Event,
    on_game: Callable[[int, Game, Forfeit | None], None],
) -> Stretch:
    """A built-in bot comes as its profile. A program starts afresh for each stretch and after a forfeit."""
    rows, settled, forfeits = [], [], []
    with ExitStack() as stack:
        guests = {
            index: stack.enter_context(closing(Guest(player, timeout_seconds, stop)))
            for index, player in enumerate(players)
            if not isinstance(player, BotProfile)
        }
        for number in games:
            bots = [
                make_bot(player.name, kernel.player_seed(seed, number, index))
                if isinstance(player, BotProfile)
                else guests[index]
                for index, player in enumerate(players)
            ]
            game, forfeit = _referee(terms, seed, number, bots, stop)
            if forfeit:
                forfeits.append(forfeit)
                guests[forfeit.player].close()
            for deal in game.deals:
                if (score := deal.score).outcome:
                    points = score.points if score.winner == number & 1 else -score.points
                    rows.append((number, _OUTCOMES.index(score.outcome), points, deal.stock))
            settled.append(_settle(game.pad, number & 1))
            on_game(number, game, forfeit)
    leads, pence = np.array(settled).T
    return Stretch(games, np.array(rows, np.int64).reshape(-1, kernel.LOG_WIDTH), leads, pence, forfeits)
