"""A table's `view`, `deal` and `aids`, as one seat or a spectator is shown them.

These change with every move, so they are written straight as JSON text, from parts kept between moves.
Only the names of cards and moves go in unescaped. A test holds the view equal to the referee's `View`.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from operator import attrgetter

from ginrummy.cards.card import codes, mask_codes, mask_value
from ginrummy.room.table.json_text import members
from ginrummy.rules import Deal, Game
from ginrummy.rules.layout import knock_layouts, solve_mask
from ginrummy.rules.shuffle import Cut
from ginrummy.rules.units import Json, Seat

_TEXT = attrgetter("text")
_NUMBERS = {None: "null", 0: "0", 1: "1"}
_NO_CHOICES = '"after":{},"layouts":{}'
_BEFORE_THE_DEAL: Json = {
    **dict.fromkeys(("dealer", "turn", "knock_limit", "upcard")),
    **{"pile": (), "stock": 0, "moves": (), "hand": ()},
}


def _array(names: Iterable[str]) -> str:
    joined = '","'.join(names)
    return f'["{joined}"]' if joined else "[]"


@cache
def _meld(mask: int) -> str:
    return _array(mask_codes(mask))


class PlayShower:
    """Good until the next deal is dealt, or this one ends."""

    __slots__ = ("_deal", "_fixed_deal", "_fixed_view", "_hands", "_public_deal", "_public_view")

    def __init__(self, game: Game, cut: Cut = ()) -> None:
        view: Json = {"terms": game.terms.as_json(), "score": game.pad.score, "deals_won": game.pad.deals_won}
        progress = {}
        if game.deals:
            deal = game.deals[-1]
            view |= {"dealer": deal.dealer, "knock_limit": deal.knock_limit, "upcard": str(deal.upcard)}
            progress = {
                "index": len(game.deals) - 1,
                "over": deal.turn is None,
                "doubled": deal.doubled,
                "cut": [codes(cards) for cards in cut],
            }
        self._fixed_view = members(view if game.deals else view | _BEFORE_THE_DEAL)
        self._fixed_deal = members(progress)
        self._deal: Deal | None = None
        self._public_view = self._public_deal = ""
        # By seat: a hand's mask, its cards, and its layout.
        self._hands = [(0, "", ""), (0, "", "")]

    def show(self, deals: Sequence[Deal], seat: Seat | None, owes_ready: bool = False) -> str:
        legal = '["ready"]' if owes_ready else "[]"
        if not deals:
            view = f'{self._fixed_view},"seat":{_NUMBERS[seat]},"legal":{legal}'
            return f'"view":{{{view}}},"deal":null,"aids":null'
        deal = deals[-1]
        if deal is not self._deal:
            self._write_public(deal)
        hand, drawn, aids = "[]", "null", "null"
        if seat is not None:
            mask = deal.hands[seat].mask
            if mask != self._hands[seat][0]:
                self._hands[seat] = mask, _array(mask_codes(mask)), _layout(mask)
            _, hand, layout = self._hands[seat]
            choices = _NO_CHOICES
            if seat == deal.turn:
                legal = _array(map(_TEXT, deal.legal))
                if deal.drawn is not None:
                    drawn, choices = f'"{deal.drawn}"', _choices(deal, seat)
            if deal.turn is not None:
                aids = f"{{{layout},{choices}}}"
        return (
            f'"view":{{{self._public_view},"seat":{_NUMBERS[seat]},"hand":{hand},"legal":{legal}}},'
            f'"deal":{{{self._public_deal},"drawn":{drawn}}},"aids":{aids}'
        )

    def _write_public(self, deal: Deal) -> None:
        first, second = deal.hands
        pile, moves = _array(codes(deal.pile)), _array(map(_TEXT, deal.moves))
        self._deal = deal
        self._public_view = (
            f'{self._fixed_view},"turn":{_NUMBERS[deal.turn]},"pile":{pile},"stock":{deal.stock},'
            f'"moves":{moves}'
        )
        self._public_deal = f'{self._fixed_deal},"hand_sizes":[{len(first)},{len(second)}]'


def _layout(hand: int) -> str:
    melds, unmatched = solve_mask(hand)
    return (
        f'"deadwood":{mask_value(unmatched)},"melds":[{",".join(map(_meld, melds))}],'
        f'"unmatched":{_array(mask_codes(unmatched))}'
    )


def _choices(deal: Deal, seat: Seat) -> str:
    """The counting that the browser leaves to us, since it holds no rules."""
    after, layouts = dict(zip(codes(deal.discards), deal.discards.values(), strict=True)), {}
    # Any knocks come last.
    if deal.legal[-1].verb != "discard":
        limit = deal.layout_limit
        layouts = {
            str(move.card): [
                each.as_json() for each in knock_layouts(deal.hands[seat].minus(move.card), limit)
            ]
            for move in deal.legal
            if move.verb == "knock" and move.card
        }
    return members({"after": after, "layouts": layouts})
