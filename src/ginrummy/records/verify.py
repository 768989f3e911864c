"""Checking that a record's decks and cut follow from its proofs."""

import re
from collections.abc import Iterator

from ginrummy.cards import Card, parse_cards
from ginrummy.errors import GinError, MalformedError
from ginrummy.messages import Message
from ginrummy.records.record import record_fields, replay
from ginrummy.rules import fields
from ginrummy.rules.shuffle import Cut, Proof, commitment_to, deal_secret, dealer_by
from ginrummy.rules.units import Json

_DIGEST = re.compile(r"[0-9a-f]{64}")
_CONTRIBUTION = re.compile(r"[0-9A-Za-z]{0,128}")


def verify_record(record: object) -> list[Message]:
    """A message for each thing that does not follow from the proofs: none, for a fair record.

    Proofs are checked before moves, since a changed deck usually makes the moves illegal too.
    """
    given = record_fields(record)
    listed = fields.array("deals", given.get("deals"))
    deals = [
        fields.mapping(Message("place.deal", deal=number), deal) for number, deal in enumerate(listed, 1)
    ]
    if all(deal.get("proof") is None for deal in deals):
        raise MalformedError("no-proofs", Message("proof.none"))
    problems = list(_problems(deals, given.get("cut")))
    if not problems and given.get("daily") is not None:
        problems = list(_day_problems(given["daily"], [_read_proof(deal["proof"]) for deal in deals]))
    if not problems:
        replay(given)
    return problems


def _problems(deals: list[Json], cut: object) -> Iterator[Message]:
    first_use: dict[str, int] = {}
    for number, deal in enumerate(deals, 1):
        place = Message("place.deal", deal=number)
        try:
            proof = _read_proof(deal.get("proof"))
        except GinError as error:
            yield error.at(place).detail
            continue
        if first_use.setdefault(proof.secret, number) != number:
            yield Message("proof.secret-reused", deal=number, earlier=first_use[proof.secret])
        if difference := _deck_difference(deal.get("deck", ""), proof.deck()):
            yield Message("proof.wrong-deck", deal=number, difference=difference)
        if number == 1:
            yield from _cut_problems(cut, deal.get("dealer"), proof.cut())


def _day_problems(value: object, proofs: list[Proof]) -> Iterator[Message]:
    """For daily deals. A record that was saved before the day ended has no secret for the day."""
    try:
        day = fields.mapping(Message("field.it"), value)
        commitment = _digest("commitment", day.get("commitment"))
        secret = None if day.get("secret") is None else _digest("secret", day["secret"])
        if secret and commitment_to(secret) != commitment:
            raise MalformedError("bad-proof", Message("proof.wrong-secret"))
    except GinError as error:
        yield error.at("daily").detail
        return
    for number, proof in enumerate(proofs, 1):
        if any(proof.contributions) or (secret and proof.secret != deal_secret(secret, number)):
            yield Message("proof.not-the-days", deal=number)


def _read_proof(value: object) -> Proof:
    if value is None:
        raise MalformedError("bad-proof", Message("proof.missing"))
    given = fields.mapping(Message("field.proof"), value)
    secret, commitment = (_digest(name, given.get(name)) for name in ("secret", "commitment"))
    if commitment_to(secret) != commitment:
        raise MalformedError("bad-proof", Message("proof.wrong-secret"))
    listed = fields.array(Message("field.proof.contributions"), given.get("contributions"))
    sent = [fields.text(Message("field.contribution"), each).strip() for each in listed]
    if len(sent) != 2 or not all(map(_CONTRIBUTION.fullmatch, sent)):
        raise MalformedError("bad-proof", Message("proof.bad-contributions"))
    return Proof(secret, (sent[0], sent[1]))


def _digest(name: str, value: object) -> str:
    digits = fields.text(Message(f"field.proof.{name}"), value).strip().lower()
    if not _DIGEST.fullmatch(digits):
        raise MalformedError("bad-proof", Message(f"proof.not-hex.{name}"))
    return digits


def _deck_difference(written: str, due: tuple[Card, ...]) -> Message | None:
    try:
        deck = parse_cards(written)
    except GinError as error:
        return error.detail
    for position, (card, due_card) in enumerate(zip(deck, due, strict=False), 1):
        if card != due_card:
            return Message("proof.wrong-card", position=position, card=str(card), due=str(due_card))
    return None if deck == due else Message("proof.deck-size", size=len(deck))


def _cut_problems(written: object, dealer: object, due: Cut) -> Iterator[Message]:
    if written is not None and _read_cut(written) != due:
        rounds = [
            Message("proof.cut-again" if number else "proof.cut", first=str(first), second=str(second))
            for number, (first, second) in enumerate(due)
        ]
        yield Message("proof.wrong-cut", rounds=rounds)
    if dealer != dealer_by(due):
        yield Message("proof.wrong-dealer", seat=dealer_by(due))


def _read_cut(written: object) -> tuple[tuple[Card, ...], ...] | None:
    try:
        return tuple(map(parse_cards, fields.array("cut", written)))
    except GinError:
        return None
