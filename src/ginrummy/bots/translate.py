"""Between the referee's views and moves, and the kernel's records and integers."""

from functools import lru_cache

import numpy as np

from ginrummy.cards import PACK
from ginrummy.errors import IllegalError
from ginrummy.kernel import state as codes
from ginrummy.kernel.history import follow
from ginrummy.kernel.state import State, new_state
from ginrummy.rules import Move, Terms, View, move

MOVES = {
    codes.PASS: move.PASS,
    codes.DRAW: move.DRAW,
    codes.TAKE: move.TAKE,
    codes.BIG_GIN: move.BIG_GIN,
    **{codes.DISCARD | card: move.DISCARDS[card] for card in PACK},
    **{codes.KNOCK | card: move.KNOCKS[card] for card in PACK},
}
CODES = {each.text: code for code, each in MOVES.items()}

_LIMIT_RULES = {"gin": 10, "oklahoma": codes.UPCARD_LIMIT, "straight": 0}
_GOALS = {"money": codes.FOR_MONEY, "purse": codes.FOR_POINTS}
_NEXT_DEALERS = {"alternate": codes.ALTERNATE, "winner": codes.WINNER_DEALS, "loser": codes.LOSER_DEALS}


@lru_cache(maxsize=64)
def _blank_state(terms: Terms) -> bytes:
    state, house = new_state(), terms.house
    state["limit_rule"] = _LIMIT_RULES[terms.variant]
    state["target"] = 1 if terms.game == "first-to-knock" else terms.target
    state["goal"] = _GOALS.get(terms.game, codes.TO_WIN)
    state["gin_bonus"], state["undercut_bonus"] = house.gin_bonus, house.undercut_bonus
    state["big_gin"], state["spades_double"] = house.big_gin, house.spades_double
    state["next_dealer"] = _NEXT_DEALERS[house.next_dealer]
    return bytes(state.tobytes())


def state_for(terms: Terms) -> State:
    """A game on these terms, before its first deal."""
    return np.frombuffer(bytearray(_blank_state(terms)), codes.STATE)[0]


def state_of(view: View) -> State:
    """What the seat on turn knows. A view that no deal could give is refused: the kernel checks nothing."""
    if not view.legal or view.turn != view.seat:
        raise IllegalError("not-your-turn", "This view has no move to make: it is not that seat's turn.")
    state = state_for(view.terms)
    history = np.array([CODES.get(played.move.text, codes.KNOCK) for played in view.moves], np.int64)
    standing = (*view.score, *view.deals_won, view.dealer)
    is_possible = follow(state, standing, int(view.upcard), history, view.hand.mask)
    if not is_possible or state["turn"] != view.seat or state["stock"] != view.stock:
        raise IllegalError("bad-view", "This view's hand, stock and moves do not fit together.")
    state["limit"] = view.knock_limit
    return state


def legal_move(view: View, code: int) -> Move:
    chosen = MOVES[code]
    if not any(chosen.text == each.text for each in view.legal):
        raise IllegalError(
            "bad-view", f"This view's legal moves leave out “{chosen}”, which the rules allow."
        )
    return chosen
