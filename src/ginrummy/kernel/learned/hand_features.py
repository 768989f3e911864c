"""Ten cards as a network sees them: their count, their outs up to two draws ahead, and their loose cards."""

from ginrummy.kernel.bits import card_value, count_cards, in_every_suit, lowest_card
from ginrummy.kernel.jit import kernel
from ginrummy.kernel.learned.network import Floats
from ginrummy.kernel.learned.records import Outlook, put
from ginrummy.kernel.learned.truth import extending_cards
from ginrummy.kernel.shapes import highest_card, loose_cards, melding_cards, total_value

_LOOSE_SLOTS = 5
_LOW_RANKS = 5


@kernel
def chance_sum(chances: Floats, cards: int) -> float:
    total = 0.0
    while cards:
        total += chances[lowest_card(cards)]
        cards &= cards - 1
    return total


@kernel
def two_card_melds(chances: Floats, card: int) -> float:
    """How many melds could be made around this card from two others, by their chances."""
    first, second, third = chances[card ^ 16], chances[card ^ 32], chances[card ^ 48]
    under, above = chances[card - 1], chances[card + 1]
    runs = chances[card - 2] * under + under * above + above * chances[card + 2]
    return float(runs + first * second + third * (first + second))


@kernel
def _describe_outs(
    hand: int, limit: int, flagged: int, baited: int, outlook: Outlook, row: Floats, at: int
) -> int:
    loose, stock = loose_cards(hand), outlook.in_stock
    count, loose_count = total_value(loose), count_cards(loose)
    for position in range(at, at + 22):
        row[position] = 0
    outs = melding_cards(hand)
    while outs:
        out = lowest_card(outs)
        outs &= outs - 1
        drawn, thrown = stock[out] / 2, outlook.spare[out] * 1.0
        if drawn + thrown == 0:
            continue
        grown = hand | 1 << out
        left = loose_cards(grown)
        if left >> out & 1:
            continue
        kept = left & ~(1 << highest_card(left)) if left else 0
        new_count, kept_count = total_value(kept), count_cards(kept)
        fewer, drop = loose_count - kept_count, (count - new_count) / 15
        is_gin, can_knock = kept == 0, new_count <= limit
        extensions = chance_sum(stock, extending_cards(grown & ~left) & ~grown) / 3
        completions = chance_sum(stock, melding_cards(left) & ~grown) / 3
        shy = drawn * ((flagged >> out & 1) + outlook.helps[out])
        tempting = (drawn + thrown) * (baited >> out & 1)
        gains = (
            drawn * (fewer == 1),
            drawn * (fewer == 2),
            drawn * (fewer >= 3),
            drawn * drop,
            drawn * is_gin,
            drawn * can_knock,
            drawn * (new_count <= 3),
            drawn * (kept_count == 1),
            drawn * (kept_count == 2),
            drawn * (kept_count == 1) * extensions,
            drawn * (2 <= kept_count <= 3) * completions,
            drawn * extensions * fewer / 2,
            drawn * completions * fewer / 2,
            drawn * fewer * card_value(out) / 15,
            thrown * fewer / 2,
            thrown * drop,
            thrown * is_gin,
            thrown * fewer * card_value(out) / 15,
            shy * fewer / 2,
            shy * is_gin,
            tempting * fewer / 2,
            tempting * is_gin,
        )
        for position in range(len(gains)):
            row[at + position] += gains[position]
    return at + 22


@kernel
def _describe_loose(hand: int, outlook: Outlook, row: Floats, at: int) -> int:
    """The highest loose cards one by one, then sums over them all."""
    loose = loose_cards(hand)
    completing = melding_cards(loose) & ~hand
    idle = idle_value = laid_off = danger = 0.0
    safest, rest = 1.0, loose
    for slot in range(max(_LOOSE_SLOTS, count_cards(loose))):
        if not rest:
            at = put(row, at, (0.0, 0.0, 0.0, 0.0, 0.0))
            continue
        card = highest_card(rest)
        rest ^= 1 << card
        value, helps, attaches = (
            card_value(card) / 10,
            1.0 * outlook.helps[card],
            1.0 * outlook.attaches[card],
        )
        own_outs = chance_sum(outlook.in_stock, completing & ~melding_cards(loose ^ 1 << card))
        if slot < _LOOSE_SLOTS:
            at = put(
                row, at, (value, own_outs / 2, two_card_melds(outlook.in_stock, card) / 3, helps, attaches)
            )
        laid_off += value * attaches
        danger += helps
        if own_outs == 0:
            idle, idle_value, safest = idle + 1, idle_value + value, min(safest, helps)
    return put(row, at, (idle / 3, idle_value / 2, laid_off, danger, safest))


@kernel
def describe_hand(
    hand: int, limit: int, flagged: int, baited: int, outlook: Outlook, row: Floats, at: int
) -> int:
    """`flagged` are cards that the opponent has reason to hold back, and `baited` ones that look safe."""
    loose = loose_cards(hand)
    count, loose_count = total_value(loose), count_cards(loose)
    for size in range(1, 7):
        row[at + size - 1] = min(loose_count, 6) == size
    highest = card_value(highest_card(loose)) if loose else 0
    swap_gain = swap_knocks = 0.0
    for rank in range(min(highest - 1, _LOW_RANKS)):
        lower = chance_sum(outlook.in_stock, in_every_suit(1 << rank))
        swap_gain += lower * (highest - rank - 1)
        swap_knocks += lower * (count - highest + rank + 1 <= limit)
    extending = extending_cards(hand & ~loose) & ~hand
    summary = (
        count / 20 - 1,
        min(count, 12) / 6 - 1,
        max(0, min(12, count - limit)) / 6 - 1,
        loose_count / 3 - 1,
        swap_gain / 30,
        swap_knocks / 5,
        chance_sum(outlook.in_stock, extending) / 3,
        chance_sum(outlook.spare, extending),
    )
    at = _describe_outs(hand, limit, flagged, baited, outlook, row, put(row, at + 6, summary))
    return _describe_loose(hand, outlook, row, at)
