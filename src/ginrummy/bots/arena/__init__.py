"""Measures bots against each other, each shuffle being played from both seats."""

from ginrummy.bots.arena.batches import Forfeit
from ginrummy.bots.arena.intervals import Estimate
from ginrummy.bots.arena.match import play_match
from ginrummy.bots.arena.report import MatchReport

__all__ = ["Estimate", "Forfeit", "MatchReport", "play_match"]
