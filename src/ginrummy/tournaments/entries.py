"""Entering, withdrawing and coming back."""

from msgspec.structs import replace

from ginrummy.accounts.names import MAX_NAME_LENGTH, name_key
from ginrummy.accounts.player import Player
from ginrummy.errors import ConflictError, ForbiddenError, IllegalError, quote
from ginrummy.messages import Message
from ginrummy.tournaments.challenges import decline, take_back
from ginrummy.tournaments.plan import read_name
from ginrummy.tournaments.scores import after_any_tie, resigned, walkover, with_score
from ginrummy.tournaments.state import Entrant, EntrantId, Game, Tournament


def is_full(tournament: Tournament) -> bool:
    field = tournament.order if tournament.plan.format == "ladder" else tournament.entrants
    return len(field) >= tournament.plan.max_entrants


def takes_newcomers(tournament: Tournament) -> bool:
    if tournament.status != "playing":
        return tournament.status == "open"
    kind = tournament.plan.format
    return kind == "ladder" or (kind == "swiss" and tournament.has_rounds_to_pair)


def enter(tournament: Tournament, player: Player) -> Tournament:
    """For somebody who has entered already, it says that they are back."""
    if entrant := tournament.entrant_of(player.id):
        return come_back(tournament, entrant.id)
    if tournament.plan.rated and player.guest:
        raise ForbiddenError("guests-unrated", Message("seating.guests-unrated"))
    return _admit(tournament, Entrant(tournament.entries_made + 1, player.id))


def enter_for(tournament: Tournament, player: Player) -> Tournament:
    """An organiser enters a member who has no phone with them."""
    if tournament.plan.fee and not tournament.entrant_of(player.id):
        raise IllegalError("has-fee", Message("tournament.pay-for-themselves"))
    if tournament.plan.bots and not player.bot_account and not tournament.entrant_of(player.id):
        raise IllegalError("has-bots", Message("tournament.choose-bots-themselves"))
    return enter(tournament, player)


def walk_in(tournament: Tournament, text: str) -> Tournament:
    if tournament.plan.cards == "screen":
        raise IllegalError("no-walk-ins", Message("tournament.no-walk-ins-on-screen"))
    if tournament.plan.fee:
        raise IllegalError("no-walk-ins", Message("tournament.no-walk-ins-with-fee"))
    name = read_name(text, MAX_NAME_LENGTH)
    key = name_key(name)
    namesake = next((each for each in tournament.entrants.values() if each.name_key == key), None)
    if namesake is None:
        return _admit(tournament, Entrant(tournament.entries_made + 1, name=name, name_key=key))
    if namesake.status == "in":
        raise ConflictError("name-taken", Message("tournament.name-taken", name=quote(name)))
    return come_back(tournament, namesake.id)


def _admit(tournament: Tournament, entrant: Entrant) -> Tournament:
    tournament.require_unfinished()
    if not takes_newcomers(tournament):
        raise _too_late()
    _require_room(tournament)
    return _on_any_ladder(replace(tournament, entries_made=entrant.number).with_entrant(entrant), entrant.id)


def come_back(tournament: Tournament, entrant_id: EntrantId) -> Tournament:
    entrant = tournament.entrant(entrant_id)
    if entrant.status == "in":
        return tournament
    tournament.require_unfinished()
    if tournament.plan.format != "ladder" and not tournament.has_rounds_to_pair:
        raise _too_late()
    if tournament.plan.format == "ladder":
        _require_room(tournament)
    return _on_any_ladder(tournament.with_entrant(replace(entrant, status="in")), entrant_id)


def _on_any_ladder(tournament: Tournament, entrant_id: EntrantId) -> Tournament:
    if tournament.plan.format != "ladder" or entrant_id in tournament.order:
        return tournament
    return replace(tournament, order=(*tournament.order, entrant_id))


def _require_room(tournament: Tournament) -> None:
    if is_full(tournament):
        raise ConflictError("tournament-full", Message("tournament.full", limit=tournament.plan.max_entrants))


def _too_late() -> ConflictError:
    return ConflictError("entries-closed", Message("tournament.entries-closed"))


def withdraw(tournament: Tournament, entrant_id: EntrantId) -> Tournament:
    """It may follow the finish, since the last but one to leave ends the tournament."""
    entrant = tournament.entrant(entrant_id)
    if tournament.status == "open":
        others = {key: each for key, each in tournament.entrants.items() if key != entrant_id}
        return replace(tournament, entrants=others)
    if tournament.cancelled or tournament.confirmed_places is not None:
        return tournament
    tournament = tournament.with_entrant(replace(entrant, status="withdrawn"))
    game = tournament.open_game_of(entrant_id)
    return _given_up(tournament, game, game.entrants.index(entrant_id)) if game else tournament


def _given_up(tournament: Tournament, game: Game, side: int) -> Tournament:
    if game.answer_due_ms is not None:
        return (take_back if side == 0 else decline)(tournament, game.index)
    if tournament.plan.cards == "real":
        return with_score(tournament, game, resigned(tournament.plan, side))
    if game.table is None:
        return with_score(tournament, game, after_any_tie(tournament, game, walkover([side])))
    # The runtime resigns for them at the table, which then gives the score.
    return tournament
