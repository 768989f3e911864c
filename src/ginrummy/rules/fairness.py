"""Checking that a record's decks and cut follow from its proofs."""

import re
from collections.abc import Iterator

from ginrummy.cards import Card, parse_cards
from ginrummy.errors import GinError, MalformedError
from ginrummy.rules import fields
from ginrummy.rules.record import record_fields, replay
from ginrummy.rules.shuffle import Cut, Proof, commitment_to, dealer_by
from ginrummy.rules.units import Json

_DIGEST = re.compile(r"[0-9a-f]{64}")
_CONTRIBUTION = re.compile(r"[0-9A-Za-z]{0,128}")


def unfairness(record: object) -> list[str]:
    """A sentence for each thing that does not follow from the proofs: none, for a fair record.

    Proofs are checked before moves, since a changed deck usually makes the moves illegal too.
    """
    given = record_fields(record)
    listed = fields.array("deals", given.get("deals"))
    deals = [fields.mapping(f"Deal {number}", deal) for number, deal in enumerate(listed, 1)]
    if all(deal.get("proof") is None for deal in deals):
        message = "This record has no proofs to check. A room writes one for each deal that has ended."
        raise MalformedError("no-proofs", message)
    problems = list(_problems(deals, given.get("cut")))
    if not problems:
        replay(given)
    return problems


def _problems(deals: list[Json], cut: object) -> Iterator[str]:
    first_use: dict[str, int] = {}
    for number, deal in enumerate(deals, 1):
        try:
            proof = _read_proof(deal.get("proof"))
        except GinError as error:
            yield f"Deal {number}: {error}"
            continue
        if first_use.setdefault(proof.secret, number) != number:
            yield f"Deal {number}: Its secret was already revealed in deal {first_use[proof.secret]}."
        if difference := _deck_difference(deal.get("deck", ""), proof.deck()):
            yield f"Deal {number}: The deck does not follow from the secret and contributions. {difference}"
        if number == 1:
            yield from _cut_problems(cut, deal.get("dealer"), proof.cut())


def _read_proof(value: object) -> Proof:
    if value is None:
        raise MalformedError("bad-proof", "It has no proof, though other deals have.")
    given = fields.mapping("Its proof", value)
    secret, commitment = (_digest(name, given.get(name)) for name in ("secret", "commitment"))
    if commitment_to(secret) != commitment:
        raise MalformedError("bad-proof", "The secret does not match the commitment.")
    listed = fields.array("The proof's contributions", given.get("contributions"))
    sent = [fields.text("A contribution", each).strip() for each in listed]
    if len(sent) != 2 or not all(map(_CONTRIBUTION.fullmatch, sent)):
        message = "There must be two contributions, each of up to 128 letters and digits."
        raise MalformedError("bad-proof", message)
    return Proof(secret, (sent[0], sent[1]))


def _digest(name: str, value: object) -> str:
    digits = fields.text(f"The proof's {name}", value).strip().lower()
    if not _DIGEST.fullmatch(digits):
        raise MalformedError("bad-proof", f"The {name} must be 64 hex digits.")
    return digits


def _deck_difference(written: str, due: tuple[Card, ...]) -> str | None:
    try:
        deck = parse_cards(written)
    except GinError as error:
        return error.message
    for position, (card, due_card) in enumerate(zip(deck, due, strict=False), 1):
        if card != due_card:
            return f"Card {position} is {card.symbol}, where they give {due_card.symbol}."
    return None if deck == due else f"It has {len(deck)} cards."


def _cut_problems(written: object, dealer: object, due: Cut) -> Iterator[str]:
    if written is not None and _read_cut(written) != due:
        rounds = ", then ".join(f"{first.symbol} against {second.symbol}" for first, second in due)
        yield f"The cut does not follow from the first deal's secret and contributions, which give {rounds}."
    if dealer != dealer_by(due):
        yield f"The first dealer must be seat {dealer_by(due)}, who cut the lower card."


def _read_cut(written: object) -> tuple[tuple[Card, ...], ...] | None:
    try:
        return tuple(map(parse_cards, fields.array("cut", written)))
    except GinError:
        return None
