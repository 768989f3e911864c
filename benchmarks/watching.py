"""Bots playing on the referee, with each move open to inspection."""

from collections.abc import Iterator
from random import Random

from ginrummy.bots import Bot, make_bot
from ginrummy.rules import Game, Move

Turn = tuple[Game, Move]


def watched_deals(player: str, opponent: str | Bot, seed: int) -> Iterator[list[Turn]]:
    """Games to 100 without end. For each deal, seat 0's moves and the position before each."""
    rival = make_bot(opponent, seed + 1) if isinstance(opponent, str) else opponent
    bots, shuffler = (make_bot(player, seed), rival), Random(seed)
    game = Game.start()
    while True:
        game, turns = (Game.start() if game.result else game).deal(shuffler), []
        while game.turn is not None:
            move = bots[game.turn].choose(game.view(game.turn))
            if game.turn == 0:
                turns.append((game, move))
            game = game.play(move)
        yield turns
