"""The bytes that a real socket and real replies carry do not depend on any card that the seat cannot see."""

import json
import re
import shutil
from contextlib import ExitStack
from itertools import product
from random import Random

import pytest

from ginrummy import PACK
from tests.support.dealing import SeededDealer
from tests.support.serving import Client, running_room

DECK = Random(7).sample(PACK, 52)
# Where in the deck the cards lie that seat 0 never sees here, and those that only seat 0 sees.
HIDDEN_FROM_SEAT_0 = [*range(10, 20), *range(23, 52)]
SEEN_BY_SEAT_0_ALONE = [*range(1, 10), 22]
MOVES = [
    (0, "ready"),
    (1, "ready"),
    (0, "take"),
    (0, f"discard {DECK[0]}"),
    (1, "draw"),
    (1, f"discard {DECK[21]}"),
    (0, "draw"),
]
REFUSED = ["big-gin", *(f"knock {DECK[place]}" for place in HIDDEN_FROM_SEAT_0[::5])]


class SameTable(SeededDealer):
    def table_id(self):
        return "the-table"


def swapped(places):
    """The deck, with each card in these places moved to the next of them."""
    deck = list(DECK)
    for place, source in zip(places, [*places[1:], places[0]], strict=True):
        deck[place] = DECK[source]
    return deck


@pytest.fixture(scope="module")
def everything_sent(tmp_path_factory):
    """Plays the moves in a fresh copy of one room, so that only the deck and the shuffle's secret differ."""
    folder = tmp_path_factory.mktemp("secrecy")
    stopped_clock = {"wall_clock": lambda: 1_800_000_000_000}
    with running_room(f"sqlite:///{folder / 'blank.db'}", **stopped_clock) as url:
        tokens = [Client(url).token for _ in range(3)]

    def play(deck, seed, viewer):
        copy = shutil.copyfile(folder / "blank.db", folder / f"{viewer}-{seed}.db")
        dealer = SameTable(deck, seed=seed, first_dealer=1)
        with running_room(f"sqlite:///{copy}", dealer=dealer, **stopped_clock) as url, ExitStack() as stack:
            clients, path = [Client(url, token) for token in tokens], "/tables/the-table"
            clients[0].open(terms={"game": "purse", "stake": 1, "buy_in": 500}, clock="fast")
            clients[1].ok("POST", f"{path}/join")
            socket = stack.enter_context(clients[viewer].socket(f"{path}/live"))
            changes = stack.enter_context(clients[viewer].socket(f"{path}/changes"))
            sent = [socket.recv(60), changes.recv(60)]
            for seq, (seat, move) in enumerate(MOVES, 1):
                if seat == viewer:
                    socket.send(json.dumps({"seq": seq, "move": move}))
                else:
                    clients[seat].ok("POST", f"{path}/moves", seq=seq, move=move)
                sent += [socket.recv(60), changes.recv(60)]
                assert "set" in json.loads(sent[-1])
                for each, attempt in product((socket, changes), REFUSED):
                    each.send(json.dumps({"seq": seq + 1, "move": attempt}))
                    sent.append(each.recv(60))
                changes.send('{"ping": true}')
                sent.append(changes.recv(60))
                sent += [clients[viewer].get(path + part).text for part in ("", "/record", "/replay/0")]
            sent.append(stack.enter_context(clients[viewer].socket(f"{path}/live")).recv(60))
        return [re.sub(r'commitment":"\w{64}"', "", text) for text in sent]

    return play


@pytest.mark.parametrize(
    ("viewer", "hidden", "seen"),
    [(0, HIDDEN_FROM_SEAT_0, [5, 30]), (2, HIDDEN_FROM_SEAT_0 + SEEN_BY_SEAT_0_ALONE, [20, 30])],
    ids=["a seat", "a spectator"],
)
def test_swapping_unseen_cards_changes_no_byte(everything_sent, viewer, hidden, seen):
    first = everything_sent(DECK, 1, viewer)
    assert everything_sent(swapped(hidden), 2, viewer) == first
    assert everything_sent(swapped(seen), 3, viewer) != first
