"""The learned model of the opponent's hand. One small network reads each card's neighbourhood."""

import math

from ginrummy.kernel.bits import SUIT_WIDTH, WHOLE_PACK, card_value, count_cards, lowest_card
from ginrummy.kernel.jit import kernel
from ginrummy.kernel.learned.network import run_network
from ginrummy.kernel.learned.records import CARD_FACTS, Desk, Mind, copy_floats, put
from ginrummy.kernel.shapes import melding_cards, ranks_of
from ginrummy.kernel.state import DISCARDING, HAND_SIZE, TRAITS, State

# The network's outputs. LOOSE supposes that the card is held; the last three, that it is not.
HELD, LOOSE, HELPS, ATTACHES, FINISHES = range(5)

_REACH = 2  # ranks either side of a card, in its own suit


@kernel
def sigmoid(logit: float) -> float:
    return 1 / (1 + math.exp(-logit))


@kernel
def cards_within_reach(state: State) -> int:
    """The hand of the seat on turn, with the open card if it has yet to draw."""
    hand: int = state.hands[state.turn]
    return hand if state.phase == DISCARDING else hand | 1 << int(state.top)


@kernel
def unseen_cards(state: State) -> int:
    return int(WHOLE_PACK & ~(state.hands[state.turn] | state.pile | state.shown[1 - state.turn]))


@kernel
def cards_in_play(state: State) -> int:
    """All but those buried in the pile: the cards that have a row, in this order."""
    return int(WHOLE_PACK & ~state.pile | cards_within_reach(state))


@kernel
def recent_throw(state: State, seat: int, age: int) -> float:
    return float((state.recent_throws[seat] >> 8 * age & 0xFF) / 10)


@kernel
def lowest_throw(state: State, seat: int) -> float:
    """In tens, and 1 before the first. Whoever always throws the highest loose card has none above it."""
    return min(10, lowest_card(ranks_of(state.thrown[seat])) + 1) / 10


@kernel
def usual_win(state: State, seat: int) -> float:
    """The size of a seat's wins so far, about 0: early knockers win small, and gin-seekers large."""
    return float(state.score[seat] - 25 * state.deals_won[seat]) / (15 * min(30, state.deals_won[seat] + 1))


@kernel
def _note_facts(state: State, desk: Desk) -> None:
    """What is known of each card, and the sums for each rank."""
    other = 1 - state.turn
    own, unseen = cards_within_reach(state), unseen_cards(state)
    by_card, by_rank = desk.card_facts, desk.rank_facts
    for position in range(len(by_rank)):
        by_rank[position] = 0
    cards = WHOLE_PACK
    while cards:
        card = lowest_card(cards)
        cards &= cards - 1
        thrown, passed = state.thrown[other] >> card & 1, state.passed[other] >> card & 1
        freshness = 3 / (3 + state.turns[other] - state.refused_on[other, card]) if thrown | passed else 0.0
        facts = (
            1.0 * (unseen >> card & 1),
            1.0 * (own >> card & 1),
            1.0 * ((state.pile & ~own) >> card & 1),
            1.0 * (state.shown[other] >> card & 1),
            1.0 * thrown,
            thrown * freshness,
            1.0 * passed,
            passed * freshness,
        )
        put(by_card, (card + _REACH) * CARD_FACTS, facts)
        for fact in range(CARD_FACTS):
            by_rank[(card % SUIT_WIDTH + 1) * CARD_FACTS + fact] += facts[fact] / 2


@kernel
def describe_cards(state: State, desk: Desk) -> int:
    """Fill a row for each card in play, and count them."""
    _note_facts(state, desk)
    other = 1 - state.turn
    shown = state.shown[other]
    last_three = (recent_throw(state, other, 0), recent_throw(state, other, 1), recent_throw(state, other, 2))
    general = (
        *last_three,
        state.turns[other] / 6 - 1,
        2 / (2 + state.turns[other]),
        3 * (HAND_SIZE - count_cards(shown)) / count_cards(unseen_cards(state)) - 1,
        count_cards(shown) / 2,
        state.limit / 10,
        max(-2.0, min(2.0, usual_win(state, other))),
        -1.0 * state.payoffs[state.turn, -5],
    )
    lowest = lowest_throw(state, other)
    cards, count = cards_in_play(state), 0
    while cards:
        card = lowest_card(cards)
        cards &= cards - 1
        row, value = desk.card_rows[count], card_value(card) / 10
        at = copy_floats(desk.card_facts, card * CARD_FACTS, row, 0, (2 * _REACH + 1) * CARD_FACTS)
        at = copy_floats(desk.rank_facts, card % SUIT_WIDTH * CARD_FACTS, row, at, 3 * CARD_FACTS)
        own = (
            2 * value - 1,
            max(0.0, 2 - 5 * value),
            1.0 * (melding_cards(shown) >> card & 1),
            1.0 * (melding_cards(shown | state.thrown[other]) >> card & 1),
            1.0 * (value > last_three[0] > 0),
            1.0 * (value > last_three[1] > 0),
        )
        at = put(row, put(row, put(row, at, own), general), (2 * lowest - 2, 1.0 * (value > lowest)))
        copy_floats(state.reading[other], 0, row, at, TRAITS)
        count += 1
    return count


@kernel
def _make_up_the_hand(desk: Desk, unseen: int, hidden_count: int) -> None:
    """Scale the odds of the unseen cards alike, until their chances add up to the cards hidden."""
    held = desk.guess.held
    for _ in range(2):
        total, slope, cards = 0.0, 1e-6, unseen
        while cards:
            chance = held[lowest_card(cards)]
            cards &= cards - 1
            total += chance
            slope += chance * (1 - chance)
        factor = math.exp(max(-2.0, min(2.0, (hidden_count - total) / slope))) if hidden_count else 0.0
        cards = unseen
        while cards:
            card = lowest_card(cards)
            cards &= cards - 1
            held[card] *= factor / (1 + 1e-9 + held[card] * (factor - 1))


@kernel
def guess_hand(state: State, mind: Mind, desk: Desk) -> None:
    """Fill `desk.guess` for the seat on turn, from what it can see."""
    run_network(mind.belief, desk.card_rows, describe_cards(state, desk), desk)
    guess, logits = desk.guess, desk.outputs
    shown, unseen = state.shown[1 - state.turn], unseen_cards(state)
    for card in range(64):
        guess.held[card] = shown >> card & 1
        guess.spare[card] = guess.helps[card] = guess.attaches[card] = guess.finishes[card] = 0
    cards, row = cards_in_play(state), 0
    while cards:
        card = lowest_card(cards)
        cards &= cards - 1
        if unseen >> card & 1:
            guess.held[card] = sigmoid(logits[row, HELD])
        if (unseen | shown) >> card & 1:
            guess.spare[card] = sigmoid(logits[row, LOOSE])
        if not shown >> card & 1:
            guess.helps[card] = sigmoid(logits[row, HELPS])
        if not (unseen | shown) >> card & 1:
            guess.attaches[card] = sigmoid(logits[row, ATTACHES])
            guess.finishes[card] = sigmoid(logits[row, FINISHES])
        row += 1
    _make_up_the_hand(desk, unseen, HAND_SIZE - count_cards(shown))
    for card in range(64):
        guess.spare[card] *= guess.held[card]
        guess.in_stock[card] = (unseen >> card & 1) * (1 - guess.held[card])
