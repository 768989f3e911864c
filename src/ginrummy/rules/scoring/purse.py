"""Purse Play: each deal is paid for at once, until a player leaves or a purse is empty."""

from decimal import Decimal
from typing import TYPE_CHECKING

from ginrummy.rules.scoring.game_type import Example, GameType

if TYPE_CHECKING:
    from ginrummy.rules.score_pad import ScorePad


class PursePlay(GameType, in_kernel=True):
    name = "purse"
    has_target = False
    per_point = True
    pays_each_deal = True
    open_ended = True
    free_to_leave = True
    abandoned_deal_is_gin = True
    flat_rake_percent = Decimal(5)
    plays_for = "points"
    example = Example(((0, 31),), stake=10, buy_in=500)

    def is_over(self, pad: "ScorePad") -> bool:
        return pad.terms.stake > 0 and 0 in pad.purses
