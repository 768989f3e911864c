"""Match Play: the first to the target wins, and nothing is added."""

from ginrummy.rules.scoring.game_type import GameType


class MatchPlay(GameType, in_kernel=True):
    name = "match"
