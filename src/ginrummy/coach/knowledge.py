"""What a player with a perfect memory knows for certain."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple, Self

from ginrummy.cards import PACK, Card, CardSet
from ginrummy.coach.advice import HALF_WAY_STOCK
from ginrummy.rules import View, deadwood, solve
from ginrummy.rules.layout import is_meld
from ginrummy.rules.move import TAKE


class Draw(NamedTuple):
    """Two loose cards that a third would meld: every such third card, and those that can still come."""

    cards: CardSet
    needs: CardSet
    live: CardSet

    @property
    def is_pair(self) -> bool:
        return min(self.cards).rank == max(self.cards).rank


def are_kin(one: Card, other: Card) -> bool:
    """Of one rank, or neighbours in suit."""
    return one != other and (one.rank == other.rank or abs(one - other) == 1)


def outs_among(cards: Iterable[Card], hand: CardSet) -> CardSet:
    """Those that would join a meld at no cost to the rest of a hand of up to ten."""
    count = deadwood(hand)
    return CardSet(card for card in cards if deadwood(hand.plus(card)) <= count)


@dataclass(frozen=True)
class Knowledge:
    """`gone` is the open pile, but for a top card on offer. `theirs` were taken and not thrown again."""

    view: View
    gone: CardSet
    theirs: CardSet
    thrown: CardSet
    passed: CardSet
    unseen: CardSet

    @classmethod
    def of(cls, view: View) -> Self:
        pile, theirs, thrown, passed = [view.upcard], set(), set(), set()
        for played in view.moves:
            move, is_theirs = played.move, played.seat != view.seat
            if move.verb == "take":
                taken = pile.pop()
                if is_theirs:
                    theirs.add(taken)
            elif move.card:
                pile.append(move.card)
                if is_theirs:
                    theirs.discard(move.card)
                    thrown.add(move.card)
            elif is_theirs:
                passed.add(pile[-1])
        gone = CardSet(pile[:-1] if TAKE in view.legal else pile)
        unseen = CardSet(set(PACK) - {*view.hand, *pile, *theirs})
        return cls(view, gone, CardSet(theirs), CardSet(thrown), CardSet(passed), unseen)

    @property
    def is_early(self) -> bool:
        return self.view.stock > HALF_WAY_STOCK

    def outs(self, hand: CardSet) -> CardSet:
        """The live outs of ten cards."""
        return outs_among(self.unseen, hand)

    def loose(self) -> CardSet:
        return solve(self.view.hand).unmatched

    def draws(self) -> Iterator[Draw]:
        for two in map(CardSet, combinations(self.loose(), 2)):
            low, high = two
            if low.rank == high.rank or high - low <= 2:
                needs = CardSet(card for card in PACK if is_meld(two.plus(card)))
                yield Draw(two, needs, CardSet(needs & self.unseen))

    def live_draws(self, card: Card) -> list[Draw]:
        return [draw for draw in self.draws() if card in draw.cards and draw.live]

    def triangle(self, card: Card) -> CardSet | None:
        """A pair and a neighbour in suit of one of them, with this card among them and both draws live."""
        live = [draw for draw in self.draws() if draw.live]
        for pair in (draw.cards for draw in live if draw.is_pair):
            for run in (draw.cards for draw in live if max(draw.cards) - min(draw.cards) == 1):
                if len(three := CardSet(pair | run)) == 3 and card in three:
                    return three
        return None

    def collected(self, card: Card) -> Card | None:
        """A card that the opponent took and still holds, and that this one is kin to."""
        return next((taken for taken in self.theirs if are_kin(card, taken)), None)
