"""A deal, stopped before one decision."""

import hashlib
from dataclasses import replace
from typing import Self

from msgspec import Struct, structs

from ginrummy.rules import Game, Terms, View
from ginrummy.rules.deal import DealScore
from ginrummy.rules.score_pad import ScorePad, Win
from ginrummy.rules.units import Json, Seat
from ginrummy.rules.view import TableView

_ID_BYTES = 5


class Position(Struct, frozen=True, omit_defaults=True):
    """It holds the whole deck, so a player is shown only `seen`. `wins` are the game's earlier scores."""

    dealer: Seat
    deck: str
    moves: list[str]
    wins: list[Win]
    # None for the standard terms.
    terms: Json | None = None

    @classmethod
    def of(cls, game: Game, deal: int, move: int) -> Self:
        """Before that move of that deal, both counted from 0. Any stake is left out."""
        current, terms = game.deals[deal], replace(game.terms, stake=0, buy_in=0)
        return cls(
            current.dealer,
            " ".join(map(str, current.deck)),
            [played.move.text for played in current.moves[:move]],
            [win for earlier in game.deals[:deal] if (win := earlier.win)],
            None if terms == Terms() else terms.as_json(),
        )

    @property
    def id(self) -> str:
        """It follows from the position alone, so a puzzle keeps its id when the set is made again."""
        text = " ".join([str(self.dealer), self.deck, *self.moves])
        return hashlib.blake2s(text.encode(), digest_size=_ID_BYTES).hexdigest()

    def game(self) -> Game:
        pad = ScorePad.start(Terms.from_json(self.terms or {}))
        for win in self.wins:
            pad = pad.won_by(*win)
        game = Game(pad).deal(self.deck, self.dealer)
        for move in self.moves:
            game = game.play(move)
        return game

    def seen(self) -> TableView:
        """What the seat on turn may know."""
        game = self.game()
        assert game.turn is not None
        seen = TableView.of(game, game.turn)
        # Who dealt the earlier hands is not kept, and a puzzle does not show it.
        earlier = [(DealScore(win.outcome, win.seat, win.points), self.dealer) for win in self.wins]
        return structs.replace(seen, sheet=[*earlier, *seen.sheet])

    def view(self) -> View:
        game = self.game()
        assert game.turn is not None
        return game.view(game.turn)
