"""The score pad for a tournament's game with real cards. Its result goes in as each player's own report."""

from contextlib import suppress
from typing import NamedTuple

from fastapi import Request

from ginrummy.accounts.player import Player
from ginrummy.errors import ConflictError, NotFoundError
from ginrummy.messages import Message
from ginrummy.pad.scoring import score_sheet
from ginrummy.pad.sheet import Sheet
from ginrummy.rules import Terms
from ginrummy.rules.units import Pair
from ginrummy.store.pad import sheets
from ginrummy.tournaments.origins import game_of, origin_of
from ginrummy.tournaments.runtime.storage import Snapshot
from ginrummy.tournaments.scores import reporting_side, withdraw_reports
from ginrummy.web.services import services_of
from ginrummy.web.tournaments.message import TournamentJson
from ginrummy.web.tournaments.showing import running_tournaments, show_tournament


class SheetsGame(NamedTuple):
    tournament: TournamentJson
    round: int
    pair: int


async def open_sheet(request: Request, player: Player, snapshot: Snapshot, number: int, index: int) -> str:
    """The id of the pair's one sheet. If there is none, or it was deleted, this player keeps a new one."""
    services, tournament = services_of(request), snapshot.tournament
    game = tournament.game(number, index)
    reporting_side(tournament, game, player.id)
    seated = tuple(tournament.entrant(key).player_id for key in game.entrants)
    player_ids = [each for each in seated if each]
    origin = origin_of(tournament.id, game)
    if pad_id := await services.database.read(sheets.shared_pad_id, player_ids, origin):
        return pad_id
    if not tournament.is_open(game):
        raise ConflictError("already-scored", Message("tournament.sheet-too-late"))
    first, second = map(snapshot.name_of, game.entrants)
    sheet = Sheet((first, second), Terms.from_json(tournament.plan.terms), player_ids=seated)
    return await services.database.write(
        sheets.create_shared_pad, player.id, player_ids, origin, sheets.columns_for(sheet), services.now_ms()
    )


async def game_for_reader(
    request: Request, reader: Player | None, pad: sheets.StoredPad
) -> SheetsGame | None:
    """Only for its entrants and director, since a tournament's id is an invitation and a sheet's is not."""
    if (game := game_of(pad.origin)) is None:
        return None
    tournament_id, number, index = game
    tournament = await show_tournament(request, reader, tournament_id)
    return SheetsGame(tournament, number, index) if tournament.you.entrant or tournament.you.directs else None


def _final_points(sheet: Sheet) -> Pair | None:
    pad = score_sheet(sheet).pad
    return pad.score if pad.over else None


async def withdraw_outdated_reports(request: Request, pad: sheets.StoredPad, changed: Sheet) -> None:
    """Call it before the change is stored, so that a failure cannot leave the old score to be confirmed."""
    if (game := game_of(pad.origin)) is None:
        return
    (tournament_id, number, index), points = game, _final_points(pad.sheet)
    if points is not None and points != _final_points(changed):
        # A ladder forgets its old games.
        with suppress(NotFoundError):
            await running_tournaments(request).change(
                tournament_id, lambda it, _: withdraw_reports(it, number, index, points)
            )
