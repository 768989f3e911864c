"""What a player with a perfect memory knows for certain: where cards went, and which draws can still meld."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import combinations
from typing import NamedTuple, Self

from ginrummy.bots.insight import read_hand
from ginrummy.cards import PACK, Card, CardSet
from ginrummy.rules import View, deadwood, solve
from ginrummy.rules.deal import FULL_STOCK
from ginrummy.rules.layout import is_meld
from ginrummy.rules.move import TAKE

# A deal is half over once this many cards have been drawn from the stock.
HALF_WAY = FULL_STOCK // 2


class Draw(NamedTuple):
    """Two loose cards that a third would meld. `needs` is every such card, and `live` those still unseen."""

    cards: CardSet
    needs: CardSet
    live: CardSet

    @property
    def is_pair(self) -> bool:
        return min(self.cards).rank == max(self.cards).rank

    @property
    def is_inside(self) -> bool:
        """Like 4♥ 6♥, which needs the card between."""
        return max(self.cards) - min(self.cards) == 2

    @property
    def is_open_ended(self) -> bool:
        """Like 4♥ 5♥, with both ends still to come."""
        return not self.is_pair and len(self.live) == 2


def same_rank(one: Card, other: Card) -> bool:
    return one != other and one.rank == other.rank


def next_in_suit(one: Card, other: Card) -> bool:
    return abs(one - other) == 1


def are_related(one: Card, other: Card) -> bool:
    return same_rank(one, other) or next_in_suit(one, other)


@cache
def _third_cards(two: CardSet) -> CardSet:
    return CardSet(card for card in PACK if is_meld(two.plus(card)))


def completing_cards(cards: CardSet) -> CardSet:
    """The other cards that would meld with any two of these."""
    thirds = (card for two in combinations(cards, 2) for card in _third_cards(CardSet(two)))
    return CardSet(card for card in thirds if card not in cards)


def outs_among(cards: Iterable[Card], hand: CardSet) -> CardSet:
    """Those that would join a meld at no cost to the rest of a hand of up to ten."""
    count = deadwood(hand)
    return CardSet(card for card in cards if deadwood(hand.plus(card)) <= count)


@dataclass(frozen=True)
class Knowledge:
    """One seat's memory of a deal. "They" are the opponent, and each tuple is in the order of play."""

    view: View
    # The open pile, less a top card that can still be taken.
    gone: CardSet
    unseen: CardSet
    # Open cards that they took and have not thrown again.
    they_hold: tuple[Card, ...]
    they_threw: tuple[Card, ...]
    they_passed: tuple[Card, ...]
    you_threw: tuple[Card, ...]
    # False of a position that someone entered, whose history is made up.
    saw_the_play: bool = True

    @classmethod
    def of(cls, view: View) -> Self:
        pile = [view.upcard] if view.upcard else []
        held: list[Card] = []
        threw: list[Card] = []
        passed: list[Card] = []
        you_threw: list[Card] = []
        for played in view.moves:
            move, is_theirs = played.move, played.seat != view.seat
            if move.verb == "take":
                taken = pile.pop()
                if is_theirs:
                    held.append(taken)
            elif move.card:
                pile.append(move.card)
                (threw if is_theirs else you_threw).append(move.card)
                held = [card for card in held if card != move.card]
            elif is_theirs:
                passed.append(pile[-1])
        gone = CardSet(pile[:-1] if TAKE in view.legal else pile)
        unseen = CardSet(set(PACK) - {*view.hand, *pile, *held})
        return cls(view, gone, unseen, tuple(held), tuple(threw), tuple(passed), tuple(you_threw))

    def as_entered(self, made_up: CardSet) -> Self:
        """Without these cards of the pile, or any memory of who threw or passed a card."""
        return replace(
            self,
            gone=CardSet(self.gone - made_up),
            unseen=CardSet(self.unseen | made_up),
            they_threw=(),
            they_passed=(),
            you_threw=(),
            saw_the_play=False,
        )

    @cached_property
    def risks(self) -> dict[Card, float]:
        """The one estimate here: the chance that each card in hand would meld for the opponent."""
        return read_hand(self.view).helps

    @property
    def stock_gone(self) -> int:
        return FULL_STOCK - self.view.stock

    @property
    def is_early(self) -> bool:
        return self.stock_gone < HALF_WAY

    @cached_property
    def loose(self) -> CardSet:
        """The cards of the hand that are in no meld."""
        return solve(self.view.hand).unmatched

    @cached_property
    def draws(self) -> list[Draw]:
        twos = map(CardSet, combinations(self.loose, 2))
        return [
            Draw(two, needs, CardSet(needs & self.unseen)) for two in twos if (needs := _third_cards(two))
        ]

    def draws_with(self, card: Card) -> list[Draw]:
        return [draw for draw in self.draws if card in draw.cards]

    def live_draws_with(self, card: Card) -> list[Draw]:
        return [draw for draw in self.draws_with(card) if draw.live]

    def outs(self, hand: CardSet) -> CardSet:
        """The unseen cards that would meld with a hand of ten."""
        return outs_among(self.unseen, hand)

    def meld_with(self, card: Card) -> CardSet | None:
        return next((meld for meld in solve(self.view.hand).melds if card in meld), None)

    def hopes(self, card: Card) -> CardSet:
        """The unseen cards that would meld a loose card of the eleven, if it were kept."""
        joining = (out for out, melded in self._melded_by_outs if card in melded)
        return CardSet({*joining, *(third for draw in self.draws_with(card) for third in draw.live)})

    @cached_property
    def _melded_by_outs(self) -> list[tuple[Card, CardSet]]:
        """After each loose discard, every out and the cards that would then be in melds."""
        tens = [self.view.hand.minus(card) for card in self.loose]
        grown = [(out, ten.plus(out)) for ten in tens for out in self.outs(ten)]
        return [(out, CardSet(hand - solve(hand).unmatched)) for out, hand in grown]

    def their_ways(self, card: Card) -> int:
        """How many melds of three the opponent might make with this card."""
        theirs = {*self.unseen, *self.they_hold}
        return sum(len(_third_cards(CardSet((card, other))) & theirs) for other in theirs) // 2

    def triangle(self, card: Card) -> CardSet | None:
        """Three cards like 4♠ 4♥ 5♥, this one among them, whose pair and run can both still meld."""
        live = [draw for draw in self.draws if draw.live]
        for pair in (draw.cards for draw in live if draw.is_pair):
            for run in (draw.cards for draw in live if next_in_suit(*draw.cards)):
                if len(three := CardSet(pair | run)) == 3 and card in three:
                    return three
        return None

    def collected(self, card: Card) -> Card | None:
        """A card that the opponent took and still holds, and that this one might meld with."""
        return next((taken for taken in self.they_hold if are_related(card, taken)), None)
