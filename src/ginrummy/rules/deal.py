"""One deal, from the shuffle to a knock or a void."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from operator import attrgetter
from typing import Literal, NamedTuple, Self, TypeAlias

from ginrummy.cards import PACK, Card, CardSet, CardsLike, parse_cards
from ginrummy.errors import IllegalError, MalformedError
from ginrummy.messages import Message
from ginrummy.rules import fields
from ginrummy.rules.earlier import EarlierDeal
from ginrummy.rules.layout import HAND_SIZE, Layout, deadwood, deadwood_after_discards
from ginrummy.rules.move import BIG_GIN, DISCARDS, DRAW, KNOCKS, PASS, TAKE, Move, Played
from ginrummy.rules.refusals import explain_refusal, must_gin_error
from ginrummy.rules.score_pad import Win
from ginrummy.rules.showdown import Outcome, Showdown, over_the_limit, score
from ginrummy.rules.terms import Terms
from ginrummy.rules.units import Json, Seat, by_seat, other

Phase: TypeAlias = Literal["offer", "forced-draw", "draw", "discard", "last-take", "over"]

UPCARD_POSITION = 2 * HAND_SIZE
FULL_STOCK = len(PACK) - UPCARD_POSITION - 1
# Nobody draws from a stock of this many cards.
DEAD_STOCK = 2
DOUBLING_FACTOR = 2
MAX_TAKES_IN_A_ROW = 50

_OFFER_MOVES = (PASS, TAKE)
_DRAWING_MOVES = (DRAW, TAKE)
_TEXT_OF = attrgetter("text")


class DealScore(NamedTuple):
    """A line of the score sheet. An unfinished deal has no outcome."""

    outcome: Outcome | Literal["void"] | None = None
    winner: Seat | None = None
    points: int = 0

    def as_json(self) -> Json:
        return self._asdict()


@dataclass(frozen=True)
class Deal:
    """The whole truth of a deal, hidden cards included. Players get a `View`."""

    terms: Terms
    dealer: Seat
    deck: tuple[Card, ...] = field(repr=False)
    hands: tuple[CardSet, CardSet] = field(repr=False)
    pile: tuple[Card, ...]
    turn: Seat | None
    stock: int = FULL_STOCK
    phase: Phase = "offer"
    moves: tuple[Played, ...] = ()
    drawn: Card | None = field(default=None, repr=False)
    takes_in_a_row: int = 0
    showdown: Showdown | None = None
    score: DealScore = field(default_factory=DealScore)
    # The deadwood left by each card that the player could throw now.
    discards: dict[Card, int] = field(default_factory=dict, repr=False, compare=False)
    # Every move open to the player on turn. This alone decides what `play` accepts.
    legal: tuple[Move, ...] = field(default=_OFFER_MOVES, repr=False, compare=False)

    @classmethod
    def start(cls, terms: Terms, dealer: Seat, deck: CardsLike) -> Self:
        """Deal ten cards to the non-dealer, ten to the dealer, and turn up or deal the next."""
        cards = parse_cards(deck)
        if len(cards) != len(PACK):
            missing = CardSet(set(PACK) - set(cards))
            raise MalformedError(
                "bad-deck", Message("deal.short-deck", size=len(cards), missing=str(missing))
            )
        dealer = fields.seat_number("dealer", dealer)
        hands = by_seat(dealer, CardSet(cards[HAND_SIZE:UPCARD_POSITION]), CardSet(cards[:HAND_SIZE]))
        next_card = cards[UPCARD_POSITION]
        if terms.has_upcard:
            return cls(terms, dealer, cards, hands, (next_card,), other(dealer))
        deal = cls(terms, dealer, cards, hands, (), other(dealer))
        eleven: Json = deal._pick_up(other(dealer), next_card, may_throw_it=True) | {"drawn": None}
        return replace(deal, **eleven)

    @property
    def upcard(self) -> Card | None:
        return self.deck[UPCARD_POSITION] if self.terms.has_upcard else None

    @property
    def knock_limit(self) -> int:
        return self.terms.knock_limit(self.upcard)

    @property
    def doubled(self) -> bool:
        return self.terms.is_doubled(self.upcard)

    @property
    def taken(self) -> Card | None:
        """The card just taken from the open pile, which cannot be thrown back."""
        return self.drawn if self.takes_in_a_row else None

    @property
    def stock_is_out(self) -> bool:
        """Whether no more cards may be drawn, so that the deal ends unless somebody knocks."""
        return self.stock <= DEAD_STOCK

    @property
    def layout_limit(self) -> int:
        """The most deadwood that a knock may leave right now: 0 for a player who must go gin."""
        return self._limit_given(self.discards)

    @property
    def win(self) -> Win | None:
        """The deal as the score pad takes it; None unless somebody scored."""
        outcome, winner, points = self.score
        if winner is None or outcome is None or outcome == "void":
            return None
        return Win(winner, points, outcome, self.doubled)

    @cached_property
    def as_seen(self) -> EarlierDeal:
        """What both players saw of a deal that was played to its end."""
        outcome, winner, points = self.score
        assert outcome
        hands = self.hands if self.showdown else None
        return EarlierDeal(
            self.dealer, self.upcard, self.knock_limit, self.moves, outcome, winner, points, hands
        )

    def play(self, move: Move | str, seat: Seat | None = None) -> Self:
        """The deal after this move. With `seat`, it must also be that seat's turn."""
        if not isinstance(move, Move):
            move = Move.parse(move)
        if self.turn is None:
            raise IllegalError("deal-over", Message("move.deal-over"))
        if seat is not None and seat != self.turn:
            raise IllegalError("not-your-turn", Message("move.not-your-turn"))
        plain = move.plain
        if plain.text not in map(_TEXT_OF, self.legal):
            raise explain_refusal(plain, self, self.hands[self.turn])
        changes = self._effect(self.turn, move)
        changes["moves"] = (*self.moves, Played.of(self.turn, plain))
        return replace(self, **changes)

    def abandoned(self, leaver: Seat | None) -> Self:
        """The deal once it is cut short: unscored, or a gin against a leaver's best ten cards."""
        if leaver is None or not self.terms.game_type.abandoned_deal_is_gin:
            return replace(self, **_ended(DealScore()))
        hand = self.hands[leaver]
        count = deadwood(hand) if len(hand) == HAND_SIZE else min(deadwood_after_discards(hand).values())
        return replace(self, **_ended(self._scored("gin", other(leaver), self.terms.house.gin_bonus + count)))

    def _effect(self, seat: Seat, move: Move) -> Json:
        """The fields that a legal move changes."""
        if move.verb == "pass":
            if self.phase == "last-take":
                return _ended(DealScore("void"))
            if seat == self.dealer:
                return {"turn": other(seat), "phase": "forced-draw", "legal": (DRAW,)}
            return {"turn": other(seat)}
        if move.verb == "draw":
            drawn = self._pick_up(seat, self.deck[-self.stock], may_throw_it=True)
            return {**drawn, "stock": self.stock - 1, "takes_in_a_row": 0}
        if move.verb == "take":
            taken = self._pick_up(seat, self.pile[-1], may_throw_it=False)
            return {**taken, "pile": self.pile[:-1], "takes_in_a_row": self.takes_in_a_row + 1}
        if move.verb == "discard" and move.card:
            return self._discard(seat, move.card)
        return self._knock(seat, move)

    def _pick_up(self, seat: Seat, card: Card, *, may_throw_it: bool) -> Json:
        hand = self.hands[seat].plus(card)
        discards = deadwood_after_discards(hand)
        if not may_throw_it:
            del discards[card]
        return {
            "hands": self._holding(seat, hand),
            "drawn": card,
            "phase": "discard",
            "discards": discards,
            "legal": self._throwing_moves(hand, discards),
        }

    def _must_gin(self, discards: dict[Card, int]) -> bool:
        return bool(self.terms.house.must_gin) and 0 in discards.values()

    def _limit_given(self, discards: dict[Card, int]) -> int:
        return 0 if self._must_gin(discards) else self.knock_limit

    def _throwing_moves(self, hand: CardSet, discards: dict[Card, int]) -> tuple[Move, ...]:
        limit = self._limit_given(discards)
        # This is asked before the card leaves the stock, so the stock is out only for the last take.
        must_knock = self.stock_is_out or self._must_gin(discards)
        throws = [] if must_knock else [DISCARDS[card] for card in discards]
        knocks = [KNOCKS[card] for card, count in discards.items() if count <= limit]
        big_gin = [BIG_GIN] if self.terms.house.big_gin and deadwood(hand) == 0 else []
        return (*throws, *knocks, *big_gin)

    def _discard(self, seat: Seat, card: Card) -> Json:
        thrown = {"hands": self._holding(seat, self.hands[seat].minus(card)), "pile": (*self.pile, card)}
        handed_over: Json = {**thrown, "turn": other(seat), "drawn": None, "discards": {}}
        if self.stock_is_out and self.terms.house.last_take:
            can_knock = self._pick_up(other(seat), card, may_throw_it=False)["legal"]
            return handed_over | {"phase": "last-take", "legal": _OFFER_MOVES if can_knock else (PASS,)}
        if self.stock_is_out or self.takes_in_a_row >= MAX_TAKES_IN_A_ROW:
            return thrown | _ended(DealScore("void"))
        return handed_over | {"phase": "draw", "legal": _DRAWING_MOVES}

    def _knock(self, seat: Seat, move: Move) -> Json:
        hand = self.hands[seat].minus(move.card) if move.card else self.hands[seat]
        if move.melds is not None and move.card:
            count = Layout.declared(hand, move.melds).deadwood
            if count > self.layout_limit:
                raise (
                    must_gin_error()
                    if self._must_gin(self.discards)
                    else over_the_limit(count, self.knock_limit)
                )
        shown = score(
            hand,
            self.hands[other(seat)],
            melds=move.melds,
            knock_limit=self.knock_limit,
            house=self.terms.house,
        )
        winner = seat if shown.winner == "knocker" else other(seat)
        scored = self._scored(shown.outcome, winner, shown.points)
        return {"hands": self._holding(seat, hand), "showdown": shown, **_ended(scored)}

    def _scored(self, outcome: Outcome, winner: Seat, points: int) -> DealScore:
        return DealScore(outcome, winner, points * DOUBLING_FACTOR if self.doubled else points)

    def _holding(self, seat: Seat, hand: CardSet) -> tuple[CardSet, CardSet]:
        return by_seat(seat, hand, self.hands[other(seat)])


def _ended(scored: DealScore) -> Json:
    return {"turn": None, "phase": "over", "drawn": None, "discards": {}, "legal": (), "score": scored}
