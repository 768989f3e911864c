"""The referee: pure and immutable. Shuffles and the time come in as arguments."""

from ginrummy.rules.deal import Deal, DealScore
from ginrummy.rules.files import load_record
from ginrummy.rules.game import Game
from ginrummy.rules.layout import Layout, deadwood, deadwood_many, solve
from ginrummy.rules.move import Move, Played
from ginrummy.rules.pad import Result, tally
from ginrummy.rules.record import replay, to_record
from ginrummy.rules.showdown import Showdown, score
from ginrummy.rules.terms import HouseRules, Terms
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
    "load_record",
    "replay",
    "score",
    "solve",
    "tally",
    "to_record",
]
