"""The browser's own check of each deal."""

import hashlib
import random

from playwright.sync_api import expect

from ginrummy.rules.shuffle import Proof, commitment_to, dealer_by
from tests.browser.players import GIN_FOR_45, Person, stacked_game


def call(page, module, function, calls):
    script = (
        f"calls => import('/static/js/table/fair/{module}.js').then(m => calls.map(a => m.{function}(...a)))"
    )
    return page.evaluate(script, calls)


def codes(cards):
    return [str(card) for card in cards]


def test_the_browsers_hash_and_shuffle_agree_with_the_servers(desktop):
    desktop.goto("/fair")
    texts = ["♥" * 30, *("x" * length for length in range(200))]
    digests = call(desktop, "sha256", "sha256", [[text] for text in texts])
    assert digests == [list(hashlib.sha256(text.encode()).digest()) for text in texts]

    rng = random.Random(1)
    proofs = [Proof(rng.randbytes(32).hex(), (rng.randbytes(size % 65).hex(), "")) for size in range(100)]
    seeds = [[proof.as_json()] for proof in proofs]
    assert call(desktop, "shuffle", "deckFrom", seeds) == [codes(proof.deck()) for proof in proofs]
    cuts = [proof.cut() for proof in proofs]
    assert any(len(cut) > 1 for cut in cuts)
    expected = [{"rounds": [codes(cards) for cards in cut], "dealer": dealer_by(cut)} for cut in cuts]
    assert call(desktop, "shuffle", "cutFrom", seeds) == expected


def test_each_way_to_cheat_is_named(desktop):
    proof = Proof("ab" * 32, ("mine", ""))
    deck, dealer = codes(proof.deck()), dealer_by(proof.cut())
    first = 1 - dealer
    shown = {"deal": 0, **proof.as_json(), "deck": " ".join(deck)}
    moves = [f"{first} pass", f"{dealer} pass", f"{first} draw"]
    play = {
        "dealer": dealer,
        "upcard": deck[20],
        "cut": [codes(cards) for cards in proof.cut()],
        "moves": moves,
    }
    honest = {
        "commitments": [shown["commitment"]],
        "sent": {"seat": 0, "text": "mine", "accepted": True},
        "play": play,
        "hands": {f"3 {first}": " ".join([*deck[:10], deck[21]])},
    }
    cheats = [
        ("committed to", {"commitments": [commitment_to("another")]}),
        ("committed to", {"commitments": [commitment_to("another"), shown["commitment"]]}),
        ("left out", {"sent": {"seat": 0, "text": "dropped", "accepted": True}}),
        ("cards that you saw", {"hands": {f"0 {first}": " ".join(deck[1:11])}}),
        ("cards that you saw", {"hands": {f"3 {first}": " ".join([*deck[:10], deck[22]])}}),
        ("cards that you saw", {"play": {**play, "upcard": deck[30]}}),
        ("cards that you saw", {"play": {**play, "moves": [*moves, f"{first} discard {deck[40]}"]}}),
        ("The cut", {"play": {**play, "cut": [["KS", "2C"]]}}),
    ]
    desktop.goto("/fair")
    fair, *caught = call(
        desktop, "verify", "verify", [[shown, honest | lie] for _, lie in [("", {}), *cheats]]
    )
    assert fair == {"faults": [], "committed": True, "contributed": True}
    for (words, _), verdict in zip(cheats, caught, strict=True):
        assert [words in fault for fault in verdict["faults"]] == [True]


def test_a_stacked_deck_is_caught_on_the_page(phone, room):
    person, _ = stacked_game(phone, room, GIN_FOR_45)
    person.move("take", "gin")
    expect(person.notices).to_contain_text("failed the fairness check")
    person.press("Failed")
    expect(person.dialog).to_contain_text("The cards that you saw did not come from that deck.")


def test_what_was_seen_and_sent_is_remembered_across_a_reload(phone):
    person = Person(phone).open_table("bot:simple")
    expect(person.hand).to_have_count(10)
    phone.reload()
    expect(person.hand).to_have_count(10)
    person.press("Menu")
    person.press("Resign…")
    person.press("Resign")
    expect(person.dialog).to_contain_text("Your browser verified 1 deal as fair.")
    person.press("Close")
    person.press("Verified")
    expect(person.dialog).to_contain_text("with your own randomness")

    person.press("Close")
    phone.evaluate("localStorage.clear()")
    phone.goto(f"/replay/{person.table_id}")
    person.press("Verified")
    expect(person.dialog).to_contain_text("repeated the shuffle of 1 deal, and found nothing wrong")
