"""A batch of games, played in the kernel or on the referee. Both give the same log for the same seed."""

from collections.abc import Callable, Generator, Sequence
from contextlib import ExitStack, closing
from threading import Event
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ginrummy.bots.arena.external_bots import ExternalBot, ForfeitError, StoppedError
from ginrummy.bots.builtin import Bot, make_bot
from ginrummy.bots.kernel_state import OUTCOMES, kernel_can_play, state_for
from ginrummy.bots.profiles import BotProfile
from ginrummy.bots.weights import searching, thinking
from ginrummy.cards import Card
from ginrummy.errors import GinError
from ginrummy.kernel import games as kernel
from ginrummy.kernel.club import ALL_ADVICE
from ginrummy.kernel.deal import shuffle_and_deal
from ginrummy.kernel.state import PACK_SIZE, STATE, VOIDED, new_state
from ginrummy.messages import Message
from ginrummy.rules import Game, Terms
from ginrummy.rules.score_pad import ScorePad

Log: TypeAlias = NDArray[np.int64]


class Forfeit(NamedTuple):
    """`game` counts from 0; `player` is 0 for the first named; `reason` follows that player's name."""

    game: int
    player: int
    reason: str


class Batch(NamedTuple):
    """For each game, `leads` is positive where the first player won, and `pence` is what that player made."""

    games: range
    log: Log
    leads: Log
    pence: Log
    forfeits: list[Forfeit]


def _lead_and_pence(pad: ScorePad, seat: int) -> tuple[int, int]:
    lead = 0 if pad.winner is None else 1 if pad.winner == seat else -1
    return lead, pad.holdings[seat] - pad.terms.bring


def seeded_deck(seed: int, game: int, deal: int) -> list[Card]:
    state = new_state()
    shuffle_and_deal(state, kernel.deck_seed(seed, game, deal))
    return [Card(index) for index in state["deck"][:PACK_SIZE].tolist()]


def kernel_needs(levels: tuple[int, int]) -> tuple[Any, Any]:
    """The last two arguments of `play_games`. Each is None where these bots can do without it."""
    return (
        (*thinking(), np.empty(1, STATE)) if max(levels) >= kernel.VETERAN else None,
        searching() if kernel.MASTER in levels else None,
    )


def play_in_kernel(
    levels: tuple[int, int],
    terms: Terms,
    seed: int,
    games: range,
    advice: tuple[int, int] = (ALL_ADVICE, ALL_ADVICE),
) -> Batch:
    """`advice` is what each player follows, if it is `club`."""
    if not kernel_can_play(terms):
        raise ValueError(f"The kernel's simulator does not know all of {terms}")
    log = np.empty((len(games) * kernel.MAX_DEALS, kernel.LOG_WIDTH), np.int64)
    needs = kernel_needs(levels)
    rows = kernel.play_games(state_for(terms), levels, advice, seed, games.start, games.stop, log, *needs)
    log = log[:rows].copy()
    may_win_for_nothing = 0 in (terms.house.gin_bonus, terms.house.undercut_bonus)
    if terms.game_type.plays_for != "target" or terms.stake or may_win_for_nothing:
        return _scored_on_pad(terms, games, log)
    leads = np.bincount(log[:, kernel.GAME] - games.start, log[:, kernel.POINTS], len(games))
    return Batch(games, log, leads.astype(np.int64), np.zeros(len(games), np.int64), [])


def _scored_on_pad(terms: Terms, games: range, log: Log) -> Batch:
    """Totals and stakes, which the kernel lacks. Deals that it played after a game had ended are dropped."""
    pads, counted = dict.fromkeys(games, ScorePad.start(terms)), []
    for row, (game, outcome, points, _, winner, doubled) in enumerate(log.tolist()):
        if not pads[game].over:
            counted.append(row)
            if outcome != VOIDED:
                pads[game] = pads[game].won_by(winner, abs(points), OUTCOMES[outcome], bool(doubled))
    leads, pence = np.array([_lead_and_pence(pad, 0) for pad in pads.values()]).T
    return Batch(games, log[counted], leads, pence, [])


def _play_game(
    terms: Terms, seed: int, number: int, bots: Sequence[Bot], stop: Event
) -> tuple[Game, Forfeit | None]:
    game = Game.start(terms)
    while not game.pad.played_out and len(game.deals) < kernel.MAX_DEALS:
        game = game.deal(seeded_deck(seed, number, len(game.deals)), None if game.deals else 0)
        while (seat := game.turn) is not None:
            if stop.is_set():
                raise StoppedError
            player = seat ^ number & 1
            try:
                move = bots[player].choose(game.view(seat))
            except ForfeitError as error:
                return game.resign(seat, "forfeit"), Forfeit(number, player, str(error))
            try:
                game = game.play(move)
            except GinError as error:
                reason = str(Message("operator.forfeit.illegal", move=move.text, problem=error.detail))
                return game.resign(seat, "forfeit"), Forfeit(number, player, reason)
    return (game.resign(0, "leave") if terms.game_type.open_ended and not game.result else game), None


def referee_games(
    players: Sequence[object], terms: Terms, seed: int, games: range, timeout_seconds: float, stop: Event
) -> Generator[tuple[int, Game, Forfeit | None], None, None]:
    """Each game as it ends, after its number. The first player has seat 0 in those that are even.

    A built-in bot is passed as its profile. A program runs until this is closed, or restarts after a forfeit.
    """
    with ExitStack() as stack:
        external = {
            index: stack.enter_context(closing(ExternalBot(player, timeout_seconds, stop)))
            for index, player in enumerate(players)
            if not isinstance(player, BotProfile)
        }
        for number in games:
            bots = [
                make_bot(player.name, kernel.player_seed(seed, number, index))
                if isinstance(player, BotProfile)
                else external[index]
                for index, player in enumerate(players)
            ]
            game, forfeit = _play_game(terms, seed, number, bots, stop)
            if forfeit:
                external[forfeit.player].close()
            yield number, game, forfeit


def play_on_referee(
    players: Sequence[object],
    terms: Terms,
    seed: int,
    games: range,
    timeout_seconds: float,
    stop: Event,
    on_game: Callable[[int, Game, Forfeit | None], None],
) -> Batch:
    """A program is started afresh for each batch."""
    rows, settled, forfeits = [], [], []
    with closing(referee_games(players, terms, seed, games, timeout_seconds, stop)) as played:
        for number, game, forfeit in played:
            if forfeit:
                forfeits.append(forfeit)
            for deal in game.deals:
                if (score := deal.score).outcome:
                    outcome, winner = OUTCOMES.index(score.outcome), (score.winner or 0) ^ number & 1
                    points = -score.points if winner else score.points
                    rows.append((number, outcome, points, deal.stock, winner, deal.doubled))
            settled.append(_lead_and_pence(game.pad, number & 1))
            on_game(number, game, forfeit)
    leads, pence = np.array(settled).T
    return Batch(games, np.array(rows, np.int64).reshape(-1, kernel.LOG_WIDTH), leads, pence, forfeits)
