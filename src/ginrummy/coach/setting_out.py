"""A position set out by hand, made into a deal that could have led to it."""

from collections.abc import Sequence
from dataclasses import replace

from ginrummy.cards import PACK, Card, CardSet
from ginrummy.coach.knowledge import outs_among
from ginrummy.rules import Game, Move, View
from ginrummy.rules.deal import DEAD_STOCK, FULL_STOCK
from ginrummy.rules.layout import HAND_SIZE
from ginrummy.rules.move import DISCARDS, DRAW, PASS, TAKE

LARGEST_PILE = FULL_STOCK - DEAD_STOCK


def stand_ins(hand: CardSet, pile: Sequence[Card], taken: Sequence[Card]) -> list[Card]:
    """A pile has an upcard, and a discard for each take. The least relevant cards make up any shortfall."""
    named = {*hand, *pile, *taken}
    unseen = [card for card in PACK if card not in named]
    outs = outs_among(unseen, CardSet([*hand][:HAND_SIZE]))

    def relevance(card: Card) -> tuple[bool, int, int]:
        near = sum(other.rank == card.rank or abs(other - card) <= 2 for other in named)
        return card in outs, near, -card.rank

    return sorted(unseen, key=relevance)[: max(0, 1 + len(taken) - len(pile))]


def view_of(hand: CardSet, pile: Sequence[Card], taken: Sequence[Card], knock_limit: int) -> View:
    """Seat 0's view, on turn. The opponent's takes came first, and they threw the top card."""
    upcard, *discards = pile
    stock: list[Card] = []
    theirs: list[Card] = []
    moves: list[Move] = [PASS, PASS]

    def draw_and_throw(card: Card) -> None:
        stock.append(card)
        moves.extend((DRAW, DISCARDS[card]))

    opponent_starts = (len(discards) - len(taken)) % 2
    if opponent_starts:
        draw_and_throw(discards.pop(0))
    for card in taken:
        draw_and_throw(card)
        theirs.append(discards.pop(0))
        moves.extend((TAKE, DISCARDS[theirs[-1]]))
    for card in discards:
        draw_and_throw(card)
    own = [*hand]
    if len(own) > HAND_SIZE:
        stock.append(own.pop())
        moves.append(DRAW)
    elif len(moves) == 2:
        moves.clear()
    spare = [card for card in PACK if card not in {*hand, *pile, *taken}]
    theirs += [spare.pop() for _ in range(HAND_SIZE - len(theirs))]
    hands = theirs + own if opponent_starts else own + theirs
    game = Game.start().deal([*hands, upcard, *stock, *spare], dealer=1 - opponent_starts)
    for move in moves:
        game = game.play(move)
    after = game.deals[-1].discards
    view = game.view(0)
    legal = [
        move for move in view.legal if move.verb != "knock" or (move.card and after[move.card] <= knock_limit)
    ]
    return replace(view, knock_limit=knock_limit, legal=tuple(legal))
