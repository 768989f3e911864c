"""Seeded staked games, played through the room's own steps and written to a real ledger."""

from collections import Counter

import pytest

from ginrummy import PACK, Terms
from ginrummy.accounts.player import bot_name
from ginrummy.errors import LostRaceError
from ginrummy.room.table import steps
from ginrummy.room.table.clocks import ALLOWANCES, Timings
from ginrummy.room.table.events import Moment
from ginrummy.room.table.move_request import MoveRequest
from ginrummy.room.table.setup import Setup
from ginrummy.room.table.timeouts import time_out
from ginrummy.rules.rake import DEFAULT_BANDS
from ginrummy.rules.scoring import GAME_TYPES
from ginrummy.rules.terms import VARIANTS
from ginrummy.settings import Settings
from ginrummy.store.tables.append import append_steps, changes_only_the_log
from tests.support.dealing import SeededDealer

TIMINGS = Timings.of(Settings())
NOW = Moment(0, 0)
MUCH_LATER = Moment(10**9, 10**9)
SUITS = [
    sorted((card for card in PACK if str(card)[1] == suit), key=lambda card: card.rank) for suit in "CDHS"
]


class GenerousDealer(SeededDealer):
    """Gives the non-dealer a hand near gin, so that most deals take a few moves."""

    def deck(self, proof):
        hand = []
        for suit, length in zip(self.random.sample(SUITS, 3), (3, 3, 4), strict=True):
            start = self.random.randrange(14 - length)
            hand += suit[start : start + length]
        rest = self.random.sample([card for card in PACK if card not in hand], 42)
        if self.random.random() < 0.4:
            hand[-1], rest[-1] = rest[-1], hand[-1]
        return (*hand, *rest)


def any_setup(random):
    game = random.choice([*GAME_TYPES])
    if GAME_TYPES[game].per_point:
        stake = random.choice([1, 5, 6, 25, 26, random.randint(1, 99)])
        money = {"stake": stake, "buy_in": random.randint(stake, stake * random.choice([1, 100, 600]))}
    else:
        money = {"stake": random.choice([1, 5, 500, 501, 2000, 2001, random.randint(1, 9999)])}
    house = {"spades_double": random.random() < 0.2, "gin_bonus": random.choice([1, 25, 25])}
    terms = Terms(random.choice(VARIANTS), game, random.choice([1, 50, 100]), house=house, **money)
    clock = random.choice(["untimed", "fast"])
    return Setup(terms, DEFAULT_BANDS.percent_for(terms), clock=clock, allowance=ALLOWANCES.get(clock))


class Evening:
    """`seen` counts what happened, so that the test can require all of it."""

    def __init__(self, connection, seed):
        self.connection = connection
        self.dealer = GenerousDealer(seed=seed)
        self.random = self.dealer.random
        self.seen = Counter()

    def play(self, table_id, host, opponent):
        """Yields every step of one table, once it is in the ledger."""
        step = steps.open_table(table_id, any_setup(self.random), host, NOW, self.dealer)
        asleep = self.random.randrange(2) if self.random.random() < 0.05 else None
        while True:
            self._store(step)
            yield step
            if step.after.result:
                return
            step = self._next(step.after, opponent, asleep)

    def _store(self, step):
        if changes_only_the_log(step):
            return
        append_steps(self.connection, [step], None)
        if self.random.random() < 0.1:
            self.seen["stored twice"] += 1
            with pytest.raises(LostRaceError):
                append_steps(self.connection, [step], None)

    def _next(self, table, opponent, asleep):
        luck = self.random.random()
        if table.status == "waiting":
            if luck < 0.03:
                return time_out(table, MUCH_LATER, self.dealer, TIMINGS)
            return (
                self._send(table, 0, "resign")
                if luck < 0.06
                else steps.sit(table, opponent, NOW, self.dealer)
            )
        seat = self.random.choice(table.awaited())
        if luck < 0.025:
            return self._send(table, 0 if table.bot else self.random.randrange(2), "resign")
        if (luck < 0.04 or seat == asleep) and not bot_name(table.players[seat]):
            claimable = table.setup.clock == "untimed" and not table.bot and table.awaited() == (seat,)
            if claimable and self.random.random() < 0.5:
                return self._send(table, 1 - seat, "claim")
            return time_out(table, MUCH_LATER, self.dealer, TIMINGS)
        if table.game.turn is None:
            return self._send(table, seat, "ready")
        deal = table.game.deals[-1]
        best = min(
            deal.legal,
            key=lambda move: (deal.discards[move.card] if move.card else -1, move.verb == "discard"),
        )
        return self._send(table, seat, best.text)

    def _send(self, table, seat, text):
        request = MoveRequest.parse(table.seq, text)
        step = request.step(table, seat, MUCH_LATER if text == "claim" else NOW, self.dealer, TIMINGS)
        # Sent again, it would be known for a repeat and not played.
        assert request.is_stored_as(step.event, seat)
        assert not request.is_current(step.after, seat)
        return step
