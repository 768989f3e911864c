"""First to Knock: whoever scores the first deal wins."""

from typing import TYPE_CHECKING

from ginrummy.rules.scoring.game_type import GameType

if TYPE_CHECKING:
    from ginrummy.rules.terms import Terms


class FirstToKnock(GameType, in_kernel=True):
    name = "first-to-knock"
    has_target = False

    def points_to_win(self, terms: "Terms") -> int:
        return 1
