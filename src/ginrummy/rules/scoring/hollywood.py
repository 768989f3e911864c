"""Hollywood: one series of deals scores three Classic games at once, and the higher sum wins."""

from typing import TYPE_CHECKING

from ginrummy.rules.scoring.classic import classic_lines
from ginrummy.rules.scoring.game_type import Example, GameType
from ginrummy.rules.scoring.lines import Column, Line, leader, summed, total
from ginrummy.rules.units import Seat

if TYPE_CHECKING:
    from ginrummy.rules.score_pad import ScorePad

GAMES = 3


def _entries(pad: "ScorePad") -> list[list[int]]:
    """For each game, the wins that are written in it."""
    entries: list[list[int]] = [[] for _ in range(GAMES)]
    scores = [[0, 0] for _ in range(GAMES)]
    last_game_reached = [-1, -1]
    for place, win in enumerate(pad.wins):
        still_open = [game for game in range(GAMES) if max(scores[game]) < pad.terms.target]
        if not still_open:
            break
        last_game_reached[win.seat] = max(last_game_reached[win.seat] + 1, still_open[0])
        for game in still_open:
            if game <= last_game_reached[win.seat]:
                entries[game].append(place)
                scores[game][win.seat] += win.points
    return entries


def _column(pad: "ScorePad", entries: list[int]) -> Column:
    wins = [pad.wins[place] for place in entries]
    score = summed(wins, lambda win: win.points)
    winner = leader(score) if max(score) >= pad.terms.target else None
    return Column(tuple(entries), score, summed(wins, lambda _: 1), winner, classic_lines(wins, pad.terms))


class Hollywood(GameType, in_kernel=True):
    name = "hollywood"
    games = GAMES
    per_point = True
    plays_for = "totals"
    example = Example(((0, 40), (1, 30), (0, 65), (1, 20), (0, 50), (0, 55)))

    def columns(self, pad: "ScorePad") -> tuple[Column, ...]:
        return tuple(_column(pad, entries) for entries in _entries(pad))

    def is_over(self, pad: "ScorePad") -> bool:
        return all(column.winner is not None for column in pad.columns)

    def lines(self, pad: "ScorePad") -> tuple[Line, ...]:
        return tuple(
            Line.of(f"game_{number}", total(each.lines)) for number, each in enumerate(pad.columns, 1)
        )

    def winner(self, pad: "ScorePad") -> Seat | None:
        return leader(pad.totals)
