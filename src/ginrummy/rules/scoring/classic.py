"""Classic: the first to the target wins, and the totals add game, line and shutout bonuses."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, ClassVar

from ginrummy.rules.scoring import lines
from ginrummy.rules.scoring.game_type import Example, GameType
from ginrummy.rules.scoring.lines import Line
from ginrummy.rules.units import SEATS, other

if TYPE_CHECKING:
    from ginrummy.rules.score_pad import ScorePad


class Classic(GameType, in_kernel=True):
    name = "classic"
    house_defaults: ClassVar[Mapping[str, object]] = {"big_gin": True, "must_gin": True}
    example = Example(((0, 26), (0, 30), (0, 8), (0, 40)))

    def lines(self, pad: "ScorePad") -> tuple[Line, ...]:
        score, target = pad.score, pad.terms.target
        shutout = [score[seat] >= target and score[other(seat)] == 0 for seat in SEATS]
        return (
            lines.game_points(score),
            Line.of("shutout_bonus", (score[0] * shutout[0], score[1] * shutout[1])),
            Line.of("game_bonus", lines.bonus_for_target(score, target)),
            lines.line_bonus(pad.deals_won),
        )

    def help_values(self) -> Mapping[str, int]:
        return {"game_bonus": lines.GAME_BONUS, "line_bonus": lines.LINE_BONUS}
