"""First to Knock: whoever scores the first deal wins."""

from typing import TYPE_CHECKING

from ginrummy.rules.scoring.game_type import GameType
from ginrummy.rules.scoring.lines import leader
from ginrummy.rules.units import Seat

if TYPE_CHECKING:
    from ginrummy.rules.score_pad import ScorePad
    from ginrummy.rules.terms import Terms


class FirstToKnock(GameType, in_kernel=True):
    name = "first-to-knock"
    has_target = False

    def points_to_win(self, terms: "Terms") -> int:
        return 1

    def is_over(self, pad: "ScorePad") -> bool:
        # A deal can be won for no points.
        return bool(pad.wins)

    def winner(self, pad: "ScorePad") -> Seat | None:
        return leader(pad.deals_won)
