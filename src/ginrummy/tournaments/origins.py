"""The `origin` of a tournament's tables and score sheets, so that a game never gets two of either."""

from ginrummy.tournaments.state import Game

ORIGIN_PREFIX = "tournament:"


def origin_of(tournament_id: str, game: Game) -> str:
    return f"{ORIGIN_PREFIX}{tournament_id}:{game.round}:{game.index}{':decider' if game.tied else ''}"


def tournament_of(origin: str | None) -> str | None:
    """The id of the tournament that arranged a table. It is an invitation, so keep it from spectators."""
    return origin.split(":")[1] if origin and origin.startswith(ORIGIN_PREFIX) else None


def game_of(origin: str) -> tuple[str, int, int] | None:
    """The tournament's id, the round and the game's index."""
    if not origin.startswith(ORIGIN_PREFIX):
        return None
    _, tournament_id, round_number, index, *_ = origin.split(":")
    return tournament_id, int(round_number), int(index)
