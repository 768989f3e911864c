"""Converts the referee's terms, views and moves to the kernel's records and integers, and back."""

from collections.abc import Container
from functools import lru_cache
from typing import Any

import numpy as np

from ginrummy.cards import PACK
from ginrummy.errors import IllegalError
from ginrummy.kernel import state as codes
from ginrummy.kernel.history import follow
from ginrummy.kernel.state import State, new_state
from ginrummy.messages import Message
from ginrummy.rules import Move, Terms, View, move
from ginrummy.rules.house_rules import HOUSE_RULES

MOVES = {
    codes.PASS: move.PASS,
    codes.DRAW: move.DRAW,
    codes.TAKE: move.TAKE,
    codes.BIG_GIN: move.BIG_GIN,
    **{codes.DISCARD | card: move.DISCARDS[card] for card in PACK},
    **{codes.KNOCK | card: move.KNOCKS[card] for card in PACK},
}
CODES = {each.text: code for code, each in MOVES.items()}
# In the order of the kernel's codes.
OUTCOMES: tuple[Any, ...] = ("void", "knock", "undercut", "gin", "big-gin")

_GOALS = {"target": codes.TO_WIN, "totals": codes.FOR_MONEY, "points": codes.FOR_POINTS}
_NEXT_DEALERS = {"alternate": codes.ALTERNATE, "winner": codes.WINNER_DEALS, "loser": codes.LOSER_DEALS}
# The house rules that the kernel's simulator plays, each with the values that it can take there.
_KERNEL_RULES: dict[str, Container[object]] = {
    "gin_bonus": range(101),
    "undercut_bonus": range(101),
    "big_gin": (False, True),
    # The kernel has no such rule, but its bots never pass up gin.
    "must_gin": (False, True),
    "next_dealer": _NEXT_DEALERS,
    "spades_double": (False, True),
    "knock_limit": (None, *range(11)),
    "opening": ("offer", "eleven"),
    "last_take": (False, True),
    # These change only the totals, which the referee works out from the simulator's log.
    "game_bonus": range(1001),
    "line_bonus": range(101),
    "extra_boxes": (False, True),
    "shutout": ("points", "bonus", "all", "none"),
}


def kernel_can_play(terms: Terms) -> bool:
    """Whether the simulator gives the referee's results on these terms.

    A house rule that it does not know must be at its declared default, which is the game without that rule.
    """
    house = vars(terms.house)
    return terms.game_type.in_kernel and all(
        house[name] in _KERNEL_RULES.get(name, (rule.base_default,)) for name, rule in HOUSE_RULES.items()
    )


@lru_cache(maxsize=64)
def _blank_state(terms: Terms) -> bytes:
    state, house, limit = new_state(), terms.house, terms.fixed_knock_limit
    state["limit_rule"] = codes.UPCARD_LIMIT if limit is None else limit
    state["target"], state["goal"] = terms.points_to_win, _GOALS[terms.game_type.plays_for]
    state["gin_bonus"], state["undercut_bonus"] = house.gin_bonus, house.undercut_bonus
    state["big_gin"], state["spades_double"] = house.big_gin, house.spades_double
    state["deals_eleven"], state["last_take"] = not terms.has_upcard, house.last_take
    state["side_games"] = terms.game_type.games - 1
    # Money Play adds a point for each round won, which is too little to tell the game types apart for.
    state["per_deal_bonus"], state["game_bonus"] = house.line_bonus + 1, house.game_bonus
    # Only the simulator reads this, and `kernel_can_play` keeps any other choice away from it.
    state["next_dealer"] = _NEXT_DEALERS.get(house.next_dealer, codes.ALTERNATE)
    return bytes(state.tobytes())


def state_for(terms: Terms) -> State:
    """A game on these terms, before its first deal."""
    return np.frombuffer(bytearray(_blank_state(terms)), codes.STATE)[0]


def state_of(view: View) -> State:
    """The view of the seat on turn. An impossible view is refused here, since the kernel checks nothing."""
    if not view.legal or view.turn != view.seat:
        raise IllegalError("not-your-turn", Message("bot.not-on-turn"))
    state = state_for(view.terms)
    history = np.array([CODES.get(played.move.text, codes.KNOCK) for played in view.moves], np.int64)
    standing = (*view.score, *view.deals_won, view.dealer)
    upcard = codes.NO_CARD if view.upcard is None else int(view.upcard)
    is_possible = follow(state, standing, upcard, history, view.hand.mask)
    if not is_possible or state["turn"] != view.seat or state["stock"] != view.stock:
        raise IllegalError("bad-view", Message("bot.impossible-view"))
    state["limit"] = view.knock_limit
    return state


def legal_move(view: View, code: int) -> Move:
    chosen = MOVES[code]
    if not any(chosen.text == each.text for each in view.legal):
        raise IllegalError("bad-view", Message("bot.move-not-listed", move=chosen.text))
    return chosen
