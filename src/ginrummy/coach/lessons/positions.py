"""The positions to solve, as the miner stored them."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ginrummy.rules import Game, Terms

POSITIONS_FILE = Path(__file__).with_name("positions.json")


class Position(NamedTuple):
    """A deal up to a decision. `losses` are the expected points that each other legal move gives up."""

    lesson: int
    dealer: int
    deck: str
    moves: list[str]
    best: str
    why: str
    losses: dict[str, float]

    def game(self) -> Game:
        game = Game.start(Terms()).deal(self.deck, self.dealer)
        for move in self.moves:
            game = game.play(move)
        return game


@cache
def positions_for(lesson: int) -> list[Position]:
    stored = json.loads(POSITIONS_FILE.read_text(encoding="utf-8"))
    return [Position(**each) for each in stored if each["lesson"] == lesson]
