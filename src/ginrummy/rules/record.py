"""Game records: a game as JSON, and back through the referee."""

from typing import get_args

from ginrummy.cards import parse_cards
from ginrummy.errors import GinError, MalformedError
from ginrummy.rules import fields
from ginrummy.rules.deal import Deal
from ginrummy.rules.game import Game
from ginrummy.rules.move import Move, Played
from ginrummy.rules.pad import EndReason
from ginrummy.rules.rake import parse_percent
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
    given = fields.mapping("A record", record)
    version = fields.whole_number("The record's format", given.get("format"), 1, 10**6)
    if version > FORMAT:
        message = (
            f"This record has format {version}, and this version reads up to {FORMAT}. Upgrade ginrummy."
        )
        raise MalformedError("newer-format", message)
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
        game = _replay_deal(game, deal, f"Deal {number}")
    return game if given.get("end") is None else _replay_end(game, given["end"])


def _replay_deal(game: Game, record: object, deal_place: str) -> Game:
    place = deal_place
    try:
        deal = fields.mapping("It", record)
        if not isinstance(deal.get("deck"), str | list):
            raise MalformedError("bad-field", "It needs a deck: all 52 cards, in the order dealt.")
        place = f"{deal_place}, deck"
        deck = parse_cards(deal["deck"])
        place = deal_place
        game = game.deal(deck, deal.get("dealer"))
        for number, text in enumerate(fields.array("moves", deal.get("moves", [])), 1):
            place = f"{deal_place}, move {number}"
            played = Played.parse(text)
            place += f" ({played.seat} {played.move.plain})"
            game = game.play(played.move, played.seat)
    except GinError as error:
        raise error.at(place) from None
    return game


def _replay_end(game: Game, record: object) -> Game:
    try:
        end = fields.mapping("It", record)
        reason = fields.one_of("reason", end.get("reason"), get_args(EndReason))
        return game.resign(fields.seat_number("seat", end.get("seat")), reason)
    except GinError as error:
        raise error.at("The record's end") from None
