"""The database's tables. A change here needs a migration. Times are milliseconds since 1970."""

from ginrummy.store.schema.base import metadata
from ginrummy.store.schema.club import club, club_log, club_presets, reports
from ginrummy.store.schema.coach import reviews
from ginrummy.store.schema.daily import daily_days, daily_results
from ginrummy.store.schema.games import chat, deadlines, events, seats, tables
from ginrummy.store.schema.members import imported_members, links, recovery_codes
from ginrummy.store.schema.money import accounts, exchange_rates, ledger
from ginrummy.store.schema.notices import push_notices, push_subscriptions
from ginrummy.store.schema.pad import pad_changes, pads
from ginrummy.store.schema.people import blocks, former_names, friends, players, presets, ratings, tokens
from ginrummy.store.schema.puzzles import mistake_puzzles, puzzle_attempts, puzzle_ratings
from ginrummy.store.schema.runtime import jobs, nodes, room
from ginrummy.store.schema.seasons import season_tournaments, seasons, weekly_nights, weekly_series
from ginrummy.store.schema.tournaments import tournament_entrants, tournament_games, tournaments

__all__ = [
    "accounts",
    "blocks",
    "chat",
    "club",
    "club_log",
    "club_presets",
    "daily_days",
    "daily_results",
    "deadlines",
    "events",
    "exchange_rates",
    "former_names",
    "friends",
    "imported_members",
    "jobs",
    "ledger",
    "links",
    "metadata",
    "mistake_puzzles",
    "nodes",
    "pad_changes",
    "pads",
    "players",
    "presets",
    "push_notices",
    "push_subscriptions",
    "puzzle_attempts",
    "puzzle_ratings",
    "ratings",
    "recovery_codes",
    "reports",
    "reviews",
    "room",
    "season_tournaments",
    "seasons",
    "seats",
    "tables",
    "tokens",
    "tournament_entrants",
    "tournament_games",
    "tournaments",
    "weekly_nights",
    "weekly_series",
]
