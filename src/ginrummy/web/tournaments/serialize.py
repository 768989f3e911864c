"""Building a tournament's message. It is the same for every reader, but for `you` and `now`."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import asdict

from ginrummy.accounts.player import DELETED_NAME, Player
from ginrummy.room.table.events import Moment
from ginrummy.store.tournaments.finding import Listed
from ginrummy.tournaments.entries import is_full, takes_newcomers
from ginrummy.tournaments.fees import pot
from ginrummy.tournaments.pairing.knockout import bracket_lines, goes_on
from ginrummy.tournaments.prizes import place_prizes
from ginrummy.tournaments.runtime.storage import Snapshot
from ginrummy.tournaments.state import Game, Round, Score, Tournament
from ginrummy.web.tournaments.message import (
    ChallengeJson,
    CorrectionJson,
    EntrantJson,
    FeeJson,
    ListedTournamentJson,
    PairJson,
    PersonJson,
    RoundJson,
    ScoreJson,
    StandingJson,
    TournamentJson,
    YouJson,
)


def _seconds(ms: int | None) -> int | None:
    return None if ms is None else ms // 1000


def _person(player: Player) -> PersonJson:
    return PersonJson(player.id, player.name)


def _heading(tournament: Tournament, director: Player) -> dict[str, Any]:
    plan = tournament.plan
    return {
        **{
            key: getattr(plan, key)
            for key in ("name", "format", "cards", "listed", "terms", "clock", "rated", "bots")
        },
        "id": tournament.id,
        "status": tournament.status,
        "cancelled": tournament.cancelled,
        "director": _person(director),
        "created_at": tournament.created_at_ms,
        "starts_at": plan.starts_at_ms,
    }


def listed_json(row: Listed, reader: Player | None) -> ListedTournamentJson:
    return ListedTournamentJson(
        **_heading(row.heading, row.director),
        you=YouJson(row.entrant_id, row.heading.is_directed_by(reader)),
        entrant_count=row.entrant_count,
        fee_amount=row.heading.plan.fee,
    )


def _score(score: Score) -> ScoreJson:
    return ScoreJson(score.points, score.winner, score.how, score.absent)


def _pair(snapshot: Snapshot, game: Game) -> PairJson:
    score, tournament = game.score, snapshot.tournament
    first, second = (_score(each) if each else None for each in game.reports)
    return PairJson(
        index=game.index,
        entrants=game.entrants,
        table=game.table,
        tied_table=game.tied[0] if game.tied else None,
        points=score.points if score else None,
        winner=score.winner if score else None,
        how=score.how if score else None,
        absent=score.absent if score else (),
        margin=score.margin if score else None,
        goes_on=goes_on(game.pair, tournament.order) if tournament.plan.format == "knockout" else None,
        reports=(first, second),
        disputed=game.disputed,
        corrections=[
            CorrectionJson(_person(snapshot.people[each.by]), each.at_ms, _score(each.before))
            for each in game.corrections
        ],
    )


def round_json(snapshot: Snapshot, played: Round) -> RoundJson:
    return RoundJson([_pair(snapshot, game) for game in played.games], played.byes)


def entrants_json(snapshot: Snapshot) -> Iterator[EntrantJson]:
    tournament = snapshot.tournament
    seeded = tournament.order if tournament.plan.format == "knockout" else ()
    seeds, lines = {key: seed for seed, key in enumerate(seeded, 1)}, bracket_lines(seeded) if seeded else {}
    for key, entrant in tournament.entrants.items():
        player = snapshot.people.get(entrant.player_id or "")
        yield EntrantJson(
            id=key,
            name=snapshot.name_of(key),
            player=player.id if player and player.name != DELETED_NAME else None,
            walk_in=player is None,
            bot_account=player is not None and player.bot_account,
            emblem=player.emblem if player else None,
            status=entrant.status,
            seed=seeds.get(key),
            line=lines.get(key),
        )


def _fee(tournament: Tournament) -> FeeJson | None:
    plan = tournament.plan
    if not plan.fee:
        return None
    prizes = place_prizes(pot(tournament), plan.shares, len(tournament.entrants))
    return FeeJson(plan.fee, plan.shares, prizes, tournament.prizes_paid, tournament.fees_returned)


def shown_time(tournament: Tournament, now: Moment) -> int:
    """The time of day, which stands still during a pause."""
    return tournament.time_of_day(tournament.time(now), now)


def tournament_json(
    snapshot: Snapshot, entrants: Sequence[EntrantJson], rounds: Sequence[RoundJson], now: Moment
) -> TournamentJson:
    tournament = snapshot.tournament
    plan = tournament.plan

    def at(deadline_ms: int | None) -> int | None:
        return None if deadline_ms is None else tournament.time_of_day(deadline_ms, now)

    is_in_a_round = tournament.rounds and tournament.open_games()
    return TournamentJson(
        **_heading(tournament, snapshot.people[tournament.director_id]),
        you=YouJson(None, False),
        seq=tournament.seq,
        now=shown_time(tournament, now),
        paused=tournament.paused,
        round_ends_at=at(tournament.rounds[-1].ends_ms) if is_in_a_round else None,
        next_round_at=at(tournament.next_round_ms),
        break_seconds=_seconds(plan.break_ms),
        round_seconds=_seconds(plan.round_ms),
        grace_seconds=plan.grace_ms // 1000,
        rounds_wanted=plan.rounds,
        round_count=tournament.round_count,
        takes_entries=takes_newcomers(tournament) and not is_full(tournament),
        max_entrants=plan.max_entrants,
        seed=tournament.seed,
        fee=_fee(tournament),
        confirmed=tournament.confirmed_places is not None,
        entrants=entrants,
        rounds=rounds,
        challenges=[
            ChallengeJson(
                **asdict(_pair(snapshot, game)), made_at=game.made_at_ms, answer_by=at(game.answer_due_ms)
            )
            for game in tournament.challenges.values()
        ],
        standings=[
            StandingJson(
                row.id, snapshot.name_of(row.id), row.place, row.wins, row.margin, row.opponents_wins
            )
            for row in tournament.standings()
        ],
    )
