"""Money Play: the higher five-part total wins, and the loser pays for each point of difference."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from ginrummy.rules.scoring import lines
from ginrummy.rules.scoring.game_type import Example, GameType
from ginrummy.rules.scoring.lines import Line, leader
from ginrummy.rules.units import SEATS, Seat, other

if TYPE_CHECKING:
    from ginrummy.rules.score_pad import ScorePad

ZERO_POINT_BONUS = 100


class MoneyPlay(GameType, in_kernel=True):
    name = "money"
    per_point = True
    plays_for = "totals"
    example = Example(((1, 45), (0, 52)), target=50, stake=5, buy_in=1000)

    def lines(self, pad: "ScorePad") -> tuple[Line, ...]:
        score = pad.score
        unanswered = [score[seat] > 0 and score[other(seat)] == 0 for seat in SEATS]
        return (
            Line.of("rounds_won", pad.deals_won),
            lines.game_points(score),
            *lines.boxes(pad.wins, pad.terms),
            Line.of("target_bonus", lines.bonus_for_target(score, pad.terms)),
            Line.of("zero_point_bonus", (ZERO_POINT_BONUS * unanswered[0], ZERO_POINT_BONUS * unanswered[1])),
        )

    def winner(self, pad: "ScorePad") -> Seat | None:
        return leader(pad.totals)

    def help_values(self) -> Mapping[str, int]:
        return {"zero_point_bonus": ZERO_POINT_BONUS}
