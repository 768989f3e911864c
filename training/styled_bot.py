"""A style as a bot, to play on the referee."""

from typing import NamedTuple

from ginrummy.bots.kernel_state import legal_move, state_of
from ginrummy.bots.weights import thinking
from ginrummy.kernel.learned.payoffs import BETWEEN_EQUALS, set_payoffs
from ginrummy.rules import Move, View
from training.styles import Style, styled_move


class StyledBot(NamedTuple):
    """It reads nothing of its own opponent."""

    style: Style
    seed: int

    def choose(self, view: View) -> Move:
        (mind, desk), state = thinking(), state_of(view)
        set_payoffs(state, mind, state["goal"], BETWEEN_EQUALS)
        return legal_move(view, styled_move(state, self.style, mind, desk, self.seed))
