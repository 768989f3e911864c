"""The `origin` of a tournament's tables, which gives each game one table however often it is asked for."""

from ginrummy.tournaments.state import Game

_PREFIX = "tournament:"


def origin_of(tournament_id: str, game: Game) -> str:
    return f"{_PREFIX}{tournament_id}:{game.round}:{game.index}{':decider' if game.tied else ''}"


def tournament_of(origin: str | None) -> str | None:
    """The id of the tournament that arranged a table. It is an invitation, so keep it from spectators."""
    return origin.split(":")[1] if origin and origin.startswith(_PREFIX) else None
