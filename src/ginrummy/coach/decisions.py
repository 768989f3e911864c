"""The moves of a game, each with the view that it was made from."""

from collections.abc import Iterator
from typing import NamedTuple

from ginrummy.errors import IllegalError
from ginrummy.rules import Game, Move, View
from ginrummy.rules.units import Seat


class Decision(NamedTuple):
    """`deal` and `move` count from 0. A knock comes with the layout that was scored."""

    deal: int
    move: int
    view: View
    played: Move


def decisions_of(game: Game) -> Iterator[Decision]:
    position = Game.start(game.terms, rake_percent=game.pad.rake_percent)
    for number, deal in enumerate(game.deals):
        position = position.deal(deal.deck, deal.dealer)
        for index, played in enumerate(deal.moves):
            move = played.move
            if move.verb == "knock" and deal.showdown:
                move = Move("knock", move.card, deal.showdown.knocker.melds)
            yield Decision(number, index, position.view(played.seat), move)
            position = position.play(move)


def decision_at(game: Game, seat: Seat, deal: int, move: int) -> Decision:
    for decision in decisions_of(game):
        if (decision.deal, decision.move, decision.view.seat) == (deal, move, seat):
            return decision
    raise IllegalError("no-decision", "You made no move at that place. Deals and moves count from 0.")
