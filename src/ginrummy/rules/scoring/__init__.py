"""The game types, one to a file. Everything else asks a `GameType` for a trait, and never for its name."""

from ginrummy.rules.scoring.classic import Classic
from ginrummy.rules.scoring.daily import DailyDeals
from ginrummy.rules.scoring.first_to_knock import FirstToKnock
from ginrummy.rules.scoring.game_type import GameType
from ginrummy.rules.scoring.hollywood import Hollywood
from ginrummy.rules.scoring.match import MatchPlay
from ginrummy.rules.scoring.money import MoneyPlay
from ginrummy.rules.scoring.purse import PursePlay

__all__ = ["GAME_TYPES", "ROOM_GAME_TYPES", "GameType"]

# In the order that pages and commands list them.
GAME_TYPES: dict[str, GameType] = {
    each.name: each
    for each in (FirstToKnock(), MatchPlay(), Classic(), MoneyPlay(), PursePlay(), Hollywood())
}
# Only the room opens a table of these, so no form or command offers them.
ROOM_GAME_TYPES: dict[str, GameType] = {DailyDeals.name: DailyDeals()}
