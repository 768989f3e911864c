"""Game records: a game as JSON, and back through the referee."""

from typing import get_args

from ginrummy.cards import parse_cards
from ginrummy.errors import GinError, MalformedError
from ginrummy.messages import Message
from ginrummy.records.files import A_RECORD
from ginrummy.rules import fields
from ginrummy.rules.deal import Deal
from ginrummy.rules.game import Game
from ginrummy.rules.move import Move, Played
from ginrummy.rules.rake import parse_percent
from ginrummy.rules.score_pad import EndReason, StopReason
from ginrummy.rules.terms import Terms
from ginrummy.rules.units import Json

FORMAT = 1


def to_record(game: Game) -> Json:
    """The game as a record, a deal in play included. Knocks carry the layout that was scored."""
    record: Json = {"format": FORMAT, "terms": game.terms.as_json()}
    if game.terms.stake:
        record["rake_percent"] = f"{game.pad.rake_percent:f}"
    record["deals"] = [_deal_record(deal) for deal in game.deals]
    if game.pad.end:
        record["end"] = game.pad.end.as_json()
    return record


def _deal_record(deal: Deal) -> Json:
    moves = list(deal.moves)
    if deal.showdown and moves[-1].move.card:
        moves[-1] = Played(moves[-1].seat, Move("knock", moves[-1].move.card, deal.showdown.knocker.melds))
    return {
        "dealer": deal.dealer,
        "deck": " ".join(map(str, deal.deck)),
        "moves": [each.text for each in moves],
    }


def record_fields(record: object) -> Json:
    """A record's keys and values, once it is known to have a format that this version reads."""
    given = fields.mapping(A_RECORD, record)
    version = fields.whole_number(Message("field.record-format"), given.get("format"), 1, 10**6)
    if version > FORMAT:
        raise MalformedError("newer-format", Message("record.newer-format", format=version, known=FORMAT))
    return given


def replay(record: object) -> Game:
    """Play a record's moves on the referee. Whatever cannot be right is refused with its place."""
    given = record_fields(record)
    percent = given.get("rake_percent")
    game = Game.start(
        Terms.from_json(given.get("terms", {})),
        rake_percent=None if percent is None else parse_percent("rake_percent", percent),
    )
    for number, deal in enumerate(fields.array("deals", given.get("deals")), 1):
        game = _replay_deal(game, deal, number)
    return game if given.get("end") is None else _replay_end(game, given["end"])


def _replay_deal(game: Game, record: object, deal_number: int) -> Game:
    place = deal_place = Message("place.deal", deal=deal_number)
    try:
        deal = fields.mapping(Message("field.it"), record)
        if not isinstance(deal.get("deck"), str | list):
            raise MalformedError("bad-field", Message("record.no-deck"))
        place = Message("place.deck", deal=deal_number)
        deck = parse_cards(deal["deck"])
        place = deal_place
        game = game.deal(deck, deal.get("dealer"))
        for number, text in enumerate(fields.array("moves", deal.get("moves", [])), 1):
            place = Message("place.move", deal=deal_number, number=number)
            played = Played.parse(text)
            plain = f"{played.seat} {played.move.plain}"
            place = Message("place.quoted-move", deal=deal_number, number=number, move=plain)
            game = game.play(played.move, played.seat)
    except GinError as error:
        raise error.at(place) from None
    return game


def _replay_end(game: Game, record: object) -> Game:
    try:
        end = fields.mapping(Message("field.it"), record)
        reason = fields.one_of("reason", end.get("reason"), get_args(EndReason) + get_args(StopReason))
        if reason in get_args(EndReason):
            return game.resign(fields.seat_number("seat", end.get("seat")), reason)
        if end.get("seat") is not None:
            raise MalformedError("bad-field", Message("record.end-has-no-seat", reason=reason))
        return game.stop(reason)
    except GinError as error:
        raise error.at(Message("place.record-end")) from None
