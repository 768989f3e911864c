"""Classic: the first to the target wins, and the totals add game, line and shutout bonuses."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar

from ginrummy.rules.scoring import lines
from ginrummy.rules.scoring.game_type import Example, GameType
from ginrummy.rules.scoring.lines import Line, for_each_seat

if TYPE_CHECKING:
    from ginrummy.rules.score_pad import ScorePad, Win
    from ginrummy.rules.terms import Terms


def classic_lines(wins: Sequence["Win"], terms: "Terms") -> tuple[Line, ...]:
    score = lines.summed(wins, lambda win: win.points)
    points = lines.game_points(score)
    game_bonus = Line.of("game_bonus", lines.bonus_for_target(score, terms))
    bonuses = (game_bonus, *lines.boxes(wins, terms))
    doubled = {"points": [points], "bonus": [game_bonus], "all": [points, *bonuses], "none": []}
    worth = lines.total(doubled[terms.house.shutout])
    won_all = [score[seat] >= terms.target and all(win.seat == seat for win in wins) for seat in range(2)]
    shutout = Line.of("shutout_bonus", for_each_seat(lambda seat: worth[seat] * won_all[seat]))
    # It is written after what it doubles.
    return (points, shutout, *bonuses) if terms.house.shutout == "points" else (points, *bonuses, shutout)


class Classic(GameType, in_kernel=True):
    name = "classic"
    house_defaults: ClassVar[Mapping[str, object]] = {"big_gin": True, "must_gin": True}
    example = Example(((0, 26), (0, 30), (0, 8), (0, 40)))

    def lines(self, pad: "ScorePad") -> tuple[Line, ...]:
        return classic_lines(pad.wins, pad.terms)
