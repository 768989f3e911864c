"""Writing a tournament. A change is one transaction, with its money and any entry in the organisers' log."""

from collections.abc import Sequence
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

import msgspec
from msgspec.structs import replace
from sqlalchemy import Connection, delete, func, insert, select, update

from ginrummy.errors import ConflictError, ForbiddenError
from ginrummy.messages import Message
from ginrummy.money.ledger import HOUSE, PLAYER_PREFIX, Transfer
from ginrummy.notices.rounds import news_of_game
from ginrummy.notices.topics import News, tournament_page
from ginrummy.rules.units import Json
from ginrummy.store.accounts.players import bot_accounts_among, require_player
from ginrummy.store.club.log import log_act
from ginrummy.store.money.ledger import post
from ginrummy.store.notices.queue import queue_news, recheck_notices
from ginrummy.store.schema import players, tournament_entrants, tournament_games, tournaments
from ginrummy.tournaments.fees import transfers
from ginrummy.tournaments.progress import due_ms
from ginrummy.tournaments.runtime.storage import Act
from ginrummy.tournaments.state import Tournament

MAX_UNFINISHED_OF_A_DIRECTOR = 50


class Difference(NamedTuple):
    """One change as rows. It is worked out beforehand, since every move waits behind the writer."""

    before: Tournament
    columns: Json
    # The keys of the rows to delete, and the rows to insert. A row that has changed is in both.
    old_entrants: list[int]
    new_entrants: list[Json]
    old_games: list[tuple[int, int]]
    new_games: list[Json]
    newcomers: list[str]
    # Those whose entry has changed and who are now in: the newcomers, and any who have come back.
    taking_part: list[str]
    transfers: list[Transfer]
    news: list[News]
    # Those whose game has changed, and whose notice of it may now be out of date.
    players_affected: set[str | None]


def _as_text(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _columns(tournament: Tournament) -> Json:
    rounds = tuple(replace(each, games=()) for each in tournament.rounds)
    is_ladder = tournament.plan.format == "ladder"
    return {
        "seq": tournament.seq,
        "status": tournament.status,
        "listed": tournament.plan.listed,
        "fee": tournament.plan.fee,
        "entrant_count": len(tournament.order if is_ladder else tournament.entrants),
        "starts_at": tournament.plan.starts_at_ms if tournament.status == "open" else None,
        "due": due_ms(tournament),
        "state": _as_text(replace(tournament, entrants={}, rounds=rounds, challenges={})),
    }


def create_tournament(connection: Connection, tournament: Tournament, origin: str) -> str:
    require_player(connection, tournament.director_id)
    theirs = tournaments.c.director_id == tournament.director_id
    if earlier := connection.scalar(select(tournaments.c.id).where(theirs, tournaments.c.origin == origin)):
        return str(earlier)
    unfinished = select(func.count()).where(theirs, tournaments.c.status != "finished")
    if connection.execute(unfinished).scalar_one() >= MAX_UNFINISHED_OF_A_DIRECTOR:
        message = Message("tournament.too-many", limit=MAX_UNFINISHED_OF_A_DIRECTOR)
        raise ConflictError("too-many-tournaments", message)
    fixed = {"director_id": tournament.director_id, "origin": origin, "created_at": tournament.created_at_ms}
    connection.execute(insert(tournaments), {"id": tournament.id, **fixed, **_columns(tournament)})
    return tournament.id


def difference(before: Tournament, after: Tournament) -> Difference:
    old, new = ({(game.round, game.index): game for game in each.games()} for each in (before, after))
    games = [game for key, game in new.items() if old.get(key) is not game]
    entrants = [each for key, each in after.entrants.items() if before.entrants.get(key) is not each]
    changed = [game for key, game in old.items() if new.get(key) is not game]
    owner = {"tournament_id": after.id}
    return Difference(
        before,
        _columns(after),
        [each.number for key, each in before.entrants.items() if after.entrants.get(key) is not each],
        [
            owner
            | {"number": each.number, "player_id": each.player_id, "state": _as_text(each)}
            | {"withdrawn": each.status == "withdrawn"}
            for each in entrants
        ],
        [(game.round, game.index) for game in changed],
        [
            owner | {"round": game.round, "number": game.index, "seq": after.seq, "state": _as_text(game)}
            for game in games
        ],
        [each.player_id for each in entrants if each.player_id and each.id not in before.entrants],
        [each.player_id for each in entrants if each.player_id and each.status == "in"],
        list(transfers(before, after)),
        [news for game in games for news in news_of_game(after, old.get((game.round, game.index)), game)],
        {before.entrants[each].player_id for game in changed for each in game.entrants},
    )


def save_difference(connection: Connection, change: Difference, at_ms: int, act: Act | None) -> bool:
    before, entrants, games = change.before, tournament_entrants, tournament_games
    newest = update(tournaments).where(tournaments.c.id == before.id, tournaments.c.seq == before.seq)
    if not connection.execute(newest, change.columns).rowcount:
        return False
    for player_id in change.newcomers:
        require_player(connection, player_id)
    if change.taking_part and not before.plan.bots and bot_accounts_among(connection, change.taking_part):
        raise ForbiddenError("people-only", Message("tournament.people-only"))
    if change.old_entrants:
        replaced = entrants.c.number.in_(change.old_entrants)
        connection.execute(delete(entrants).where(entrants.c.tournament_id == before.id, replaced))
    for round_number, keys in groupby(change.old_games, key=itemgetter(0)):
        replaced = (games.c.round == round_number) & games.c.number.in_([index for _, index in keys])
        connection.execute(delete(games).where(games.c.tournament_id == before.id, replaced))
    for table, rows in ((entrants, change.new_entrants), (games, change.new_games)):
        if rows:
            connection.execute(insert(table), rows)
    if change.transfers:
        post(connection, [*change.transfers, *_unclaimed(connection, change.transfers)], at_ms)
    queue_news(connection, change.news, at_ms)
    if change.players_affected:
        recheck_notices(connection, tournament_page(before.id), at_ms, change.players_affected)
    if act:
        log_act(connection, act.organiser_id, act.name, at_ms, before.director_id, name=before.plan.name)
    return True


def _unclaimed(connection: Connection, paid: Sequence[Transfer]) -> list[Transfer]:
    """Money that comes to a deleted account goes on to the house, as the rest of its wallet did."""
    payees = [each.destination.removeprefix(PLAYER_PREFIX) for each in paid]
    deleted = select(players.c.id).where(players.c.id.in_(payees), players.c.deleted_at.is_not(None))
    closed = {PLAYER_PREFIX + player_id for player_id in connection.scalars(deleted)}
    return [
        Transfer(each.destination, HOUSE, each.amount, "closing")
        for each in paid
        if each.destination in closed
    ]
