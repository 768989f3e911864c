"""Moves as a person types them at a prompt: `d`, `t`, `7h`, `throw 7 of hearts`, `k 7h`, `gin`."""

from ginrummy.cards import Card, CardSet, parse_card
from ginrummy.errors import GinError, IllegalError, MalformedError, quote
from ginrummy.messages import Message
from ginrummy.rules import Move, View, deadwood, move

HELP = """\
d, draw       draw from the stock (at the start of a hand: pass)
t, take       take the open card
7h            discard that card
knock 7h      knock with that card; knock or gin alone picks the best one
h, hint       ask the coach
pile          show the whole open pile
quit          resign and leave"""

_DECLINING = {"d", "draw", "s", "stock", "p", "pass", "n", "no"}
_TAKING = {"t", "take", "y", "yes", "pick", "pickup", "open"}
_DISCARDING = {"d", "discard", "t", "throw", "drop", "x", "play"}
_KNOCKING = {"k", "knock", "g", "gin", "big", "biggin", "big-gin"}


def read_move(typed: str, view: View) -> Move:
    """The move that was meant. It is not checked for legality here."""
    word, _, rest = " ".join(typed.lower().rstrip(".!").split()).partition(" ")
    is_drawing = len(view.hand) == 10
    if is_drawing and word in _DECLINING and not _is_card(rest):
        return move.PASS if move.PASS in view.legal else move.DRAW
    if is_drawing and (
        word in _TAKING or (view.pile and _is_card(typed) and parse_card(typed) == view.pile[-1])
    ):
        return move.TAKE
    # A rank alone can name a card, except “t”: a player who means “take” must not throw a ten.
    ranked = CardSet(card for card in view.hand if word not in _TAKING and _is_card_of(typed, card))
    if len(ranked) > 1:
        raise MalformedError("bad-move", Message("operator.play.which-card", cards=list(map(str, ranked))))
    if ranked:
        return move.DISCARDS[max(ranked)]
    if word in _KNOCKING and rest in ("", "gin"):
        return _best_knock(view)
    # Cards are tried first, since "k h" is the king of hearts, while "k kh" knocks with it.
    if _is_card(typed):
        return move.DISCARDS[parse_card(typed)]
    if word in _KNOCKING:
        return Move.parse("knock " + rest.removeprefix("with "))
    if word in _DISCARDING and rest:
        return move.DISCARDS[parse_card(rest)]
    if not is_drawing and word in _DECLINING | _TAKING | _DISCARDING:
        example = str(max(view.hand)).lower()
        raise IllegalError("wrong-phase", Message("operator.play.name-a-card", example=example))
    raise MalformedError("bad-move", Message("operator.play.unreadable", text=quote(typed)))


def _is_card(text: str) -> bool:
    try:
        parse_card(text)
    except GinError:
        return False
    return True


def _is_card_of(rank: str, card: Card) -> bool:
    return rank.upper() in (str(card)[0], card.symbol[:-1])


def _best_knock(view: View) -> Move:
    if move.BIG_GIN in view.legal:
        return move.BIG_GIN
    throwable = [each.card for each in view.legal if each.card] or [*view.hand]
    return move.KNOCKS[min(throwable, key=lambda card: deadwood(view.hand.minus(card)))]
