"""The referee: pure and immutable. Shuffles and the time come in as arguments."""

from ginrummy.rules.deal import Deal, DealScore
from ginrummy.rules.game import Game
from ginrummy.rules.house_rules import HouseRules
from ginrummy.rules.layout import Layout, deadwood, deadwood_many, solve
from ginrummy.rules.move import Move, Played
from ginrummy.rules.score_pad import Result, tally
from ginrummy.rules.showdown import Showdown, score
from ginrummy.rules.terms import Terms
from ginrummy.rules.view import View

__all__ = [
    "Deal",
    "DealScore",
    "Game",
    "HouseRules",
    "Layout",
    "Move",
    "Played",
    "Result",
    "Showdown",
    "Terms",
    "View",
    "deadwood",
    "deadwood_many",
    "score",
    "solve",
    "tally",
]
