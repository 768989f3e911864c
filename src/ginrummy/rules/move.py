"""The moves of a deal, and their notation."""

import re
from dataclasses import dataclass, field
from typing import Literal, TypeAlias, cast

from ginrummy.cards import PACK, Card, CardSet, parse_card, parse_hand
from ginrummy.errors import MalformedError, quote
from ginrummy.messages import Message
from ginrummy.rules import fields
from ginrummy.rules.units import SEATS, Seat

Verb: TypeAlias = Literal["pass", "draw", "take", "discard", "knock", "big-gin"]

MAX_MOVE_LENGTH = 400

_MOVE = re.compile(r"(pass|draw|take|discard|knock|big[-_\s]?gin)(?![a-z])[\s:]*(.*)", re.I | re.S | re.A)
# The colon in `S:A` belongs to the card.
_LAYOUT_COLON = re.compile(r"(?<!^[CDHS♣♦♥♠]):", re.I)
_PLAYED = re.compile(r"\s*([01])(?![0-9])[\s:.]*(.*)", re.S)
_A_MOVE = Message("field.move")


@dataclass(frozen=True, slots=True)
class Move:
    """A verb, with the card that a discard or knock throws and any melds that a knock declares."""

    verb: Verb
    card: Card | None = None
    melds: tuple[CardSet, ...] | None = None
    text: str = field(init=False, compare=False, repr=False)

    def __post_init__(self) -> None:
        text = self.verb if self.card is None else f"{self.verb} {self.card}"
        if self.melds is not None:
            text += ": " + " / ".join(map(str, self.melds))
        object.__setattr__(self, "text", text)

    @staticmethod
    def parse(text: str) -> "Move":
        """Read `draw`, `discard 10♥` or `knock 7H: AS 2S 3S / 4H 4D 4C / 9C TC JC`, in any case."""
        if len(fields.text(_A_MOVE, text)) > MAX_MOVE_LENGTH:
            raise MalformedError("bad-move", Message("move.too-long", limit=MAX_MOVE_LENGTH))
        if plain := PLAIN_MOVES.get(text):
            return plain
        found = _MOVE.fullmatch(" ".join(text.split()))
        if found is None:
            raise MalformedError("bad-move", Message("move.unknown", text=quote(text)))
        verb = cast(Verb, "big-gin" if found[1][0] in "bB" else found[1].lower())
        return _with_arguments(verb, found[2])

    @property
    def plain(self) -> "Move":
        """The move without its declared layout, as `legal` lists it."""
        return self if self.melds is None else Move(self.verb, self.card)

    def __str__(self) -> str:
        return self.text


def _with_arguments(verb: Verb, rest: str) -> Move:
    if verb not in ("discard", "knock"):
        if rest:
            raise MalformedError("bad-move", Message("move.extra-text", verb=verb))
        return PLAIN_MOVES[verb]
    if not rest:
        raise MalformedError("bad-move", Message("move.needs-card", verb=verb))
    card, *layout = _LAYOUT_COLON.split(rest, maxsplit=1)
    if not layout:
        return PLAIN_MOVES[f"{verb} {parse_card(card)}"]
    if verb == "discard":
        raise MalformedError("bad-move", Message("move.layout-on-discard"))
    melds = tuple(parse_hand(group) for group in layout[0].split("/") if group.strip())
    if not melds:
        raise MalformedError("bad-move", Message("move.needs-melds"))
    return Move(verb, parse_card(card), melds)


PASS, DRAW, TAKE, BIG_GIN = Move("pass"), Move("draw"), Move("take"), Move("big-gin")
DISCARDS = {card: Move("discard", card) for card in PACK}
KNOCKS = {card: Move("knock", card) for card in PACK}
PLAIN_MOVES = {move.text: move for move in (PASS, DRAW, TAKE, BIG_GIN, *DISCARDS.values(), *KNOCKS.values())}


@dataclass(frozen=True, slots=True)
class Played:
    """A move and the seat that made it: `1 discard KD`."""

    seat: Seat
    move: Move
    text: str = field(init=False, compare=False, repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "text", f"{self.seat} {self.move}")

    @staticmethod
    def of(seat: Seat, move: Move) -> "Played":
        """Shares one object for each plain move, since every open table keeps hundreds."""
        return _PLAIN_PLAYED[seat].get(move.text) or Played(seat, move)

    @staticmethod
    def parse(text: str) -> "Played":
        if plain := _PLAYED_BY_TEXT.get(fields.text(_A_MOVE, text)):
            return plain
        found = _PLAYED.fullmatch(text)
        if found is None:
            raise MalformedError("bad-move", Message("move.needs-seat", text=quote(text)))
        return Played.of(int(found[1]), Move.parse(found[2]))

    def __str__(self) -> str:
        return self.text


_PLAIN_PLAYED = [{text: Played(seat, move) for text, move in PLAIN_MOVES.items()} for seat in SEATS]
_PLAYED_BY_TEXT = {played.text: played for seat in _PLAIN_PLAYED for played in seat.values()}
