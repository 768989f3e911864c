import re
from collections import Counter
from hashlib import sha256
from pathlib import Path

import numpy as np
import pytest

from ginrummy import IllegalError, MalformedError
from ginrummy.records import verify_record
from ginrummy.rules.shuffle import Proof, _below, commitment_to, dealer_by
from tests.rules.records import changed, proved_record, short_record

OTHER_SECRET = "ab" * 32


def published_vector():
    page = (Path(__file__).parents[2] / "docs/fairness.md").read_text(encoding="utf-8")
    return dict(re.findall(r"^\| ([\w ]+) \| `(.*)` \|$", page, re.MULTILINE))


def test_the_published_vector():
    vector = published_vector()
    proof = Proof(vector["Secret"], (vector["Contribution 0"], vector["Contribution 1"]))
    assert commitment_to(proof.secret) == vector["Commitment"]
    assert " ".join(map(str, proof.deck())) == vector["Deck"]
    assert ", ".join(f"{first} {second}" for first, second in proof.cut()) == vector["Cut"]
    assert str(dealer_by(proof.cut())) == vector["First dealer"]


def test_the_published_steps_give_the_published_deck():
    vector = published_vector()
    seed = f"{vector['Secret']}:{vector['Contribution 0']}:{vector['Contribution 1']}"
    stream = iter(b"".join(sha256(f"{seed}:deck:{block}".encode()).digest() for block in range(9)))
    pack = [rank + suit for suit in "CDHS" for rank in "A23456789TJQK"]
    for i in range(51, 0, -1):
        while (byte := next(stream)) >= 256 - 256 % (i + 1):
            pass
        j = byte % (i + 1)
        pack[i], pack[j] = pack[j], pack[i]
    assert " ".join(pack) == vector["Deck"]


def test_every_number_below_a_bound_comes_from_equally_many_bytes():
    for bound in range(2, 53):
        stream = iter([*range(256)] * 2)
        counts = Counter(_below(bound, stream) for _ in range(2 * (256 - 256 % bound)))
        assert counts == dict.fromkeys(range(bound), 2 * (256 // bound))


def test_every_card_is_equally_likely_in_every_place():
    shuffles = 20_000
    counts = np.zeros((52, 52))
    for number in range(shuffles):
        deck = Proof(OTHER_SECRET, (str(number), "")).deck()
        counts[range(52), [13 * card.suit + card.rank for card in deck]] += 1
    expected, freedom = shuffles / 52, 51 * 51
    chi_squared = ((counts - expected) ** 2 / expected).sum() * 51 / 52
    assert abs(chi_squared - freedom) < 4 * (2 * freedom) ** 0.5


def test_the_cut_repeats_on_equal_ranks_and_favours_neither_seat():
    cuts = [Proof(OTHER_SECRET, ("", str(number))).cut() for number in range(3000)]
    for cut in cuts:
        assert [first.rank == second.rank for first, second in cut] == [True] * (len(cut) - 1) + [False]
        assert cut[-1][dealer_by(cut)].rank == min(card.rank for card in cut[-1])
    assert any(len(cut) > 1 for cut in cuts)
    assert abs(sum(map(dealer_by, cuts)) - 1500) < 4 * 750**0.5


def test_an_honest_record_is_fair_in_any_case():
    record = changed(proved_record(), "deals.0.proof.secret", lambda secret: f" {secret.upper()} ")
    assert verify_record(changed(record, "deals.0.deck", str.lower)) == []


def reversed_deck(deck):
    return " ".join(deck.split()[::-1])


@pytest.mark.parametrize(
    ("path", "value", "finding"),
    [
        ("deals.1.deck", reversed_deck, "Deal 2: The deck does not follow .* Card 1 is"),
        ("deals.1.deck", lambda deck: f"{deck[:-5]}{deck[-2:]} {deck[-5:-3]}", "Deal 2: The deck .* Card 51"),
        ("deals.1.deck", lambda deck: deck[:-2] + deck[:2], "Deal 2: The deck .* twice"),
        ("deals.1.deck", lambda deck: deck[:-3], "Deal 2: The deck .* 51 cards"),
        ("deals.2.proof.secret", OTHER_SECRET, "Deal 3: The secret does not match the commitment"),
        ("deals.2.proof.secret", "x", "Deal 3: The secret must be 64 hex digits"),
        ("deals.2.proof.commitment", OTHER_SECRET, "Deal 3: The secret does not match the commitment"),
        ("deals.1.proof.contributions.1", "7", "Deal 2: .* from the secret and contributions"),
        ("deals.1.proof.contributions", lambda pair: pair[::-1], "Deal 2: .* secret and contributions"),
        ("deals.1.proof.contributions.1", "a:b", "Deal 2: .* letters and digits"),
        ("deals.1.proof", None, "Deal 2: It has no proof"),
        ("cut.0", lambda cards: cards[::-1], "The cut does not follow"),
        ("cut", "high", "The cut does not follow"),
        ("deals.0.dealer", lambda seat: 1 - seat, "The first dealer must be seat"),
    ],
)
def test_tampering_is_found_and_named(path, value, finding):
    (problem,) = map(str, verify_record(changed(proved_record(), path, value)))
    assert re.match(finding, problem)


def test_a_secret_used_twice_is_unfair_since_it_was_known():
    record = proved_record()
    record["deals"][2] = record["deals"][0]
    assert [*map(str, verify_record(record))] == ["Deal 3: Its secret was already revealed in deal 1."]


def test_a_record_without_proofs_gets_no_verdict():
    for record in (short_record(), short_record() | {"deals": []}):
        with pytest.raises(MalformedError, match="no proofs"):
            verify_record(record)


def test_fair_decks_do_not_excuse_an_illegal_move():
    with pytest.raises(IllegalError, match="Deal 1, move 1"):
        verify_record(changed(proved_record(), "deals.0.moves.0", "0 draw"))
