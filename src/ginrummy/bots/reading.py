"""Each player's style, as the reader network makes it out from a view's earlier deals."""

from functools import lru_cache

import numpy as np

from ginrummy.bots.kernel_state import CODES, OUTCOMES, state_for
from ginrummy.bots.weights import thinking
from ginrummy.errors import IllegalError
from ginrummy.kernel import state as codes
from ginrummy.kernel.history import retrace
from ginrummy.kernel.learned.network import Floats
from ginrummy.kernel.learned.reading import note_deal, read_styles
from ginrummy.kernel.state import State
from ginrummy.messages import Message
from ginrummy.rules import Terms, View
from ginrummy.rules.earlier import MAX_EARLIER_DEALS, EarlierDeal


def _replay(state: State, deal: EarlierDeal) -> bool:
    """Leave the state as the simulator would after this deal. False where no deal could have gone so."""
    moves = [CODES[played.move.plain.text] for played in deal.moves]
    knock = moves.pop() if moves and moves[-1] >= codes.KNOCK else None
    state["dealer"] = deal.dealer
    if not retrace(
        state, codes.NO_CARD if deal.upcard is None else int(deal.upcard), np.array(moves, np.int64)
    ):
        return False
    state["limit"], state["outcome"] = deal.knock_limit, OUTCOMES.index(deal.outcome)
    if deal.outcome == "void":
        return bool(state["phase"] == codes.OVER and knock is None and deal.hands is None)
    if knock is None or deal.hands is None or state["phase"] != codes.DISCARDING:
        return False
    state["hands"], state["top"] = [hand.mask for hand in deal.hands], knock & codes.CARD_BITS
    knocker, defender = (deal.hands[seat].mask for seat in (state["turn"], 1 - state["turn"]))
    held = knocker if knock == codes.BIG_GIN else knocker | 1 << (knock & codes.CARD_BITS)
    return (
        (held.bit_count(), defender.bit_count()) == (codes.HAND_SIZE + 1, codes.HAND_SIZE)
        and not held & defender
        and (knock == codes.BIG_GIN) == (deal.outcome == "big-gin")
    )


# Every move of a deal asks again.
@lru_cache(maxsize=256)
def _read(terms: Terms, earlier: tuple[EarlierDeal, ...]) -> Floats:
    (mind, desk), state = thinking(), state_for(terms)
    for number, deal in enumerate(earlier):
        if not _replay(state, deal):
            raise IllegalError("bad-view", Message("bot.impossible-earlier", number=number + 1))
        note_deal(state, desk, number)
    read_styles(state, mind, desk, len(earlier))
    reading: Floats = state["reading"].copy()
    reading.flags.writeable = False
    return reading


def reading_of(view: View) -> Floats:
    """Both seats' traits, which `kernel/state.py` lists. They are all 0 where there is no earlier deal."""
    if not view.earlier:
        return np.zeros((2, codes.TRAITS), np.float32)
    return _read(view.terms, view.earlier[-MAX_EARLIER_DEALS:])


def warm_up_reading() -> None:
    """A first deal never needs these kernels, and nobody should wait for them in the second."""
    (mind, desk), state = thinking(), state_for(Terms())
    retrace(state, codes.NO_CARD, np.empty(0, np.int64))
    note_deal(state, desk, 0)
    read_styles(state, mind, desk, 1)
