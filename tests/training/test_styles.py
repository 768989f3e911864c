"""The opponents that training meets, and those kept from it."""

import numpy as np

from ginrummy.kernel.state import EARLY_COUNT, LATE_COUNT, LIKE_EXPERT, TRAITS
from training.league import EVERYONE
from training.styles import HELD_OUT, QUIRK


def is_held_out(styles):
    return (styles[..., QUIRK] > 0) | (styles[..., LATE_COUNT] > styles[..., EARLY_COUNT])


def test_training_meets_every_trait_in_every_degree_and_no_held_out_style():
    met = EVERYONE.opponents(seed=0, count=2000)
    assert not is_held_out(met).any()
    assert is_held_out(np.array(list(HELD_OUT.values()))).all()
    assert np.allclose(met[..., : LIKE_EXPERT + 1].sum(axis=-1), 1)
    tenths = [len(np.unique(np.round(met[..., trait], 1))) for trait in range(TRAITS)]
    # Weighing a knock is yes or no.
    assert sorted(tenths) == [2, *[11] * (TRAITS - 1)]
