"""The second stage: with the policy fixed, learn to imagine the hands that it and the league really hold."""

from typing import Any

import numpy as np
import torch

from ginrummy.bots.weights import set_network
from ginrummy.kernel.bits import count_cards, lowest_card
from ginrummy.kernel.chance import below, branch
from ginrummy.kernel.deal import shuffle_and_deal
from ginrummy.kernel.jit import kernel
from ginrummy.kernel.learned.belief import unseen_cards
from ginrummy.kernel.learned.candidates import play_candidate
from ginrummy.kernel.learned.critic import A_LEARNER, THE_BASELINE
from ginrummy.kernel.learned.judge import describe_sample, prepare_sampling
from ginrummy.kernel.learned.payoffs import set_payoffs
from ginrummy.kernel.learned.policy import policy_candidate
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
from ginrummy.kernel.sheet import score_deal
from ginrummy.kernel.state import DISCARDING, OVER, PACK_SIZE, State, new_state
from training.league import opponent_candidate, pick_terms
from training.student import Student, named_arrays, teach_labels

_POSITIONS = 4096
_PEAK_RATE = 3e-3
_STEPS = 8
_GAMES_PER_BASELINE = 8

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
    state: State, mind: Mind, sampler: Sampler, desk: Desk, sketch: Sketch, batch: Any, seed: int
) -> None:
    batch.picker = batch.judge = 0
    while batch.judge < len(batch.judge_rows):
        seed = branch(seed, 60)
        style = A_LEARNER if below(seed, _GAMES_PER_BASELINE) else THE_BASELINE
        pick_terms(state, branch(seed, 1), True)
        is_over = False
        while not is_over:
            seed = branch(seed, 60)
            shuffle_and_deal(state, seed)
            set_payoffs(state, mind, state.goal)
            while state.phase != OVER:
                seed = branch(seed, 61)
                is_expert = state.turn == 0 or style == A_LEARNER
                if is_expert and state.phase == DISCARDING and batch.judge < len(batch.judge_rows):
                    prepare_sampling(state, mind, desk, sketch)
                    _study(state, sampler, desk, sketch, batch, seed)
                if is_expert:
                    play_candidate(state, policy_candidate(state, mind, desk))
                else:
                    play_candidate(state, opponent_candidate(state, style, mind, desk, seed))
            is_over = score_deal(state)


def train_sampler(mind: Mind, seed: int, rounds: int) -> dict[str, Any]:
    """The picker's and the judge's arrays, by their names in the weights file."""
    torch.manual_seed(seed)
    students = {name: Student(shape, 1) for name, shape in SAMPLER_SHAPES.items()}
    sampler, desk, sketch, batch = map(new_record, (SAMPLER, DESK, SKETCH, _BATCH))
    for number in range(rounds):
        _gather(new_state(), mind, sampler, desk, sketch, batch, branch(~seed, number))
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
