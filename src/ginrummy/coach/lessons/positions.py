"""The positions to solve, as `make lessons` stored them."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ginrummy.messages import Message
from ginrummy.rules import Game, Terms
from ginrummy.rules.units import Json

POSITIONS_FILE = Path(__file__).with_name("positions.json")


class Position(NamedTuple):
    """A deal up to a decision. `losses` are the expected points that each other legal move gives up."""

    lesson: int
    dealer: int
    deck: str
    moves: list[str]
    best: str
    why: Message
    losses: dict[str, float]

    def game(self) -> Game:
        game = Game.start(Terms()).deal(self.deck, self.dealer)
        for move in self.moves:
            game = game.play(move)
        return game

    def as_json(self) -> Json:
        return self._asdict() | {"why": self.why.as_json()}


@cache
def positions_for(lesson: int) -> list[Position]:
    stored = json.loads(POSITIONS_FILE.read_text(encoding="utf-8"))
    return [
        Position(**each | {"why": Message.from_json(each["why"])})
        for each in stored
        if each["lesson"] == lesson
    ]
