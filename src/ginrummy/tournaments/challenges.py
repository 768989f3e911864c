"""A ladder's challenges: making, answering and forgetting them."""

from msgspec.structs import replace

from ginrummy.durations import DAY_MS
from ginrummy.errors import ConflictError, IllegalError
from ginrummy.messages import Message
from ginrummy.room.table.events import Moment
from ginrummy.tournaments.pairing.ladder import MAX_REACH, within_reach
from ginrummy.tournaments.scores import with_score
from ginrummy.tournaments.state import LADDER_ROUND, EntrantId, Game, Score, Tournament

ANSWER_WITHIN_MS = 7 * DAY_MS
RESULTS_KEPT = 100

_DECLINED = Score((0, 0), 0, how="declined")


def challenge(tournament: Tournament, challenger: EntrantId, defender: EntrantId, now: Moment) -> Tournament:
    if tournament.plan.format != "ladder":
        raise IllegalError("not-a-ladder", Message("tournament.not-a-ladder"))
    tournament.require_running()
    if any(tournament.entrant(each).status != "in" for each in (challenger, defender)):
        raise ConflictError("withdrawn", Message("tournament.off-the-ladder"))
    if game := tournament.open_game_of(challenger):
        if game.entrants == (challenger, defender):
            return tournament
        raise ConflictError("in-a-challenge", Message("tournament.challenger-busy"))
    if defender not in within_reach(tournament.order, challenger):
        raise IllegalError("out-of-reach", Message("tournament.out-of-reach", places=MAX_REACH))
    if tournament.open_game_of(defender):
        raise ConflictError("in-a-challenge", Message("tournament.defender-busy"))
    index, due_ms = tournament.challenges_made, tournament.time(now) + ANSWER_WITHIN_MS
    game = Game(LADDER_ROUND, index, (challenger, defender), made_at_ms=now.at_ms, answer_due_ms=due_ms)
    return replace(tournament, challenges_made=index + 1).with_game(game)


def accept(tournament: Tournament, index: int) -> Tournament:
    game = tournament.game(LADDER_ROUND, index)
    if game.answer_due_ms is None and game.score != _DECLINED:
        return tournament
    _require_unanswered(game)
    tournament.require_running()
    return tournament.with_game(replace(game, answer_due_ms=None, at_table=tournament.plan.cards == "screen"))


def decline(tournament: Tournament, index: int) -> Tournament:
    game = tournament.game(LADDER_ROUND, index)
    if game.score == _DECLINED:
        return tournament
    _require_unanswered(game)
    tournament.require_unfinished()
    return with_score(tournament, game, _DECLINED)


def take_back(tournament: Tournament, index: int) -> Tournament:
    _require_unanswered(tournament.game(LADDER_ROUND, index))
    others = {key: game for key, game in tournament.challenges.items() if key != index}
    return replace(tournament, challenges=others)


def _require_unanswered(game: Game) -> None:
    if game.answer_due_ms is None:
        raise ConflictError("already-answered", Message("tournament.challenge-answered"))


def settled_ladder(tournament: Tournament, now: Moment) -> Tournament:
    """Silence loses, whoever has withdrawn comes off once their game is over, and old results go."""
    for game in tournament.open_games():
        if game.answer_due_ms is not None and game.answer_due_ms <= tournament.time(now):
            tournament = decline(tournament, game.index)
    over = [index for index, game in tournament.challenges.items() if game.score and not game.at_table]
    forgotten = set(over[:-RESULTS_KEPT])
    challenges = {index: game for index, game in tournament.challenges.items() if index not in forgotten}
    staying = {
        *tournament.ids_that_are("in"),
        *(e for game in tournament.open_games() for e in game.entrants),
    }
    named = staying | {each for game in challenges.values() for each in game.entrants}
    return replace(
        tournament,
        challenges=challenges,
        order=tuple(each for each in tournament.order if each in staying),
        entrants={key: each for key, each in tournament.entrants.items() if key in named},
    )
