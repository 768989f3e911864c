"""Daily deals: five deals that everybody plays, so no deal may depend on how another went."""

from typing import TYPE_CHECKING

from ginrummy.rules.scoring.game_type import GameType

if TYPE_CHECKING:
    from ginrummy.rules.score_pad import ScorePad

DAILY_DEALS = 5


class DailyDeals(GameType):
    name = "daily"
    has_target = False
    plays_for = "points"
    duplicate_deals = DAILY_DEALS

    def is_over(self, pad: "ScorePad") -> bool:
        return pad.dealt_out
