"""The second stage: with the policy fixed, learn to imagine the hands that it and the league really hold."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import torch

from ginrummy.bots.weights import set_network
from ginrummy.kernel.bits import count_cards, lowest_card
from ginrummy.kernel.chance import below, branch, fraction
from ginrummy.kernel.deal import play
from ginrummy.kernel.jit import kernel
from ginrummy.kernel.learned.belief import unseen_cards
from ginrummy.kernel.learned.judge import describe_sample, prepare_sampling
from ginrummy.kernel.learned.network import Floats
from ginrummy.kernel.learned.reading import note_deal, read_styles
from ginrummy.kernel.learned.records import DESK, Desk, Mind, copy_floats, new_record
from ginrummy.kernel.learned.sampler import (
    JUDGE_INPUTS,
    PICKER_INPUTS,
    SAMPLER,
    SAMPLER_SHAPES,
    SKETCH,
    Sampler,
    Sketch,
    describe_picks,
    pick_hand,
)
from ginrummy.kernel.shapes import lowest_discards
from ginrummy.kernel.sheet import score_deal
from ginrummy.kernel.state import DISCARDING, OVER, PACK_SIZE, State, new_state
from training.league import EVERYONE, PLANNED_DEALS, pick_terms, start_deal
from training.student import Student, named_arrays, teach_labels
from training.styles import EXPERT, styled_move

_POSITIONS = 4096
_PEAK_RATE = 3e-3
_STEPS = 8
_OPPONENTS_PER_ROUND = 512
# Every chance to knock is studied, since the coach's figures matter most there, and this share of the rest.
_STUDIED_SHARE = 0.3

_BATCH = np.dtype(
    [
        ("picker_rows", "f4", (PACK_SIZE * _POSITIONS, PICKER_INPUTS)),
        ("picker_labels", "f4", (PACK_SIZE * _POSITIONS, 1)),
        ("judge_rows", "f4", (2 * _POSITIONS, JUDGE_INPUTS)),
        ("judge_labels", "f4", (2 * _POSITIONS, 1)),
        ("picker", "i8"),
        ("judge", "i8"),
    ],
    align=True,
)


@kernel
def _study(state: State, sampler: Sampler, desk: Desk, sketch: Sketch, batch: Any, seed: int) -> None:
    """The picker is shown a random part of the real hand; the judge, that hand and one of the picker's."""
    real, part = state.hands[1 - state.turn], state.shown[1 - state.turn]
    if real == part:
        return
    for pick in range(below(seed, count_cards(real ^ part))):
        hidden = real ^ part
        for _ in range(below(branch(seed, 20 + pick), count_cards(hidden))):
            hidden &= hidden - 1
        part |= hidden & -hidden
    cards = unseen_cards(state) & ~part
    for row in range(describe_picks(state, sketch, part)):
        copy_floats(sketch.picker_rows[row], 0, batch.picker_rows[batch.picker], 0, PICKER_INPUTS)
        batch.picker_labels[batch.picker, 0] = real >> lowest_card(cards) & 1
        batch.picker += 1
        cards &= cards - 1
    for is_real, hand in enumerate((pick_hand(state, sampler, desk, sketch, seed), real)):
        describe_sample(state, sketch, hand, batch.judge_rows[batch.judge])
        batch.judge_labels[batch.judge, 0] = is_real
        batch.judge += 1


@kernel
def _gather(
    state: State,
    mind: Mind,
    sampler: Sampler,
    desk: Desk,
    sketch: Sketch,
    batch: Any,
    players: tuple[Floats, Floats],
    seed: int,
) -> None:
    """`players` are seat 0's style, and the opponents that it meets in turn."""
    own, opponents = players
    batch.picker = batch.judge = game = 0
    while batch.judge < len(batch.judge_rows):
        seed, plan, game = branch(seed, 60), opponents[game % len(opponents)], game + 1
        pick_terms(state, branch(seed, 1), True)
        deal, is_over = 0, False
        while not is_over:
            seed, style = branch(seed, 60), plan[deal % PLANNED_DEALS]
            read_styles(state, mind, desk, deal)
            start_deal(state, mind, style, seed)
            while state.phase != OVER:
                seed = branch(seed, 61)
                if state.turn == 0 and state.phase == DISCARDING and batch.judge < len(batch.judge_rows):
                    can_knock = lowest_discards(state.hands[0], state.taken)[0] <= state.limit
                    if can_knock or fraction(branch(seed, 62)) < _STUDIED_SHARE:
                        prepare_sampling(state, mind, desk, sketch)
                        _study(state, sampler, desk, sketch, batch, seed)
                play(state, styled_move(state, style if state.turn else own, mind, desk, seed))
            note_deal(state, desk, deal)
            deal, is_over = deal + 1, score_deal(state)


def train_sampler(mind: Mind, start: Mapping[str, Any], seed: int, rounds: int) -> dict[str, Any]:
    """The picker's and the judge's arrays, by their names in the weights file."""
    torch.manual_seed(seed)
    students = {name: Student(shape, 1) for name, shape in SAMPLER_SHAPES.items()}
    sampler, desk, sketch, batch = map(new_record, (SAMPLER, DESK, SKETCH, _BATCH))
    for name, student in students.items():
        student.start_from(start, name)
        set_network(sampler[name], student.arrays())
    for number in range(rounds):
        word = branch(~seed, number)
        opponents = EVERYONE.opponents(word, _OPPONENTS_PER_ROUND)
        _gather(new_state(), mind, sampler, desk, sketch, batch, (EXPERT, opponents), word)
        rate, losses = _PEAK_RATE * min((number + 1) / 5, 1 - number / rounds), {}
        for name, student in students.items():
            rows, labels = (
                torch.from_numpy(batch[name + key][: batch[name]]) for key in ("_rows", "_labels")
            )
            parts = zip(rows.chunk(_STEPS), labels.chunk(_STEPS), strict=True)
            losses[name] = np.mean([teach_labels(student, *part, rate) for part in parts])
            set_network(sampler[name], student.arrays())
        if (number + 1) % 50 == 0:
            figures = (f"{name}_loss {loss:.4f}" for name, loss in losses.items())
            print(f"{(number + 1) / rounds:4.0%} sampler", *figures, flush=True)
    return named_arrays(students)
