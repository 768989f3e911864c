"""The eight pieces of classic advice, and the kinds of mistake that each one's lesson is about."""

from typing import NamedTuple, Self

from ginrummy.rules.deal import FULL_STOCK
from ginrummy.rules.units import Json

LEAVE_OPEN_CARD, HOLD_BACK, TRACK_DISCARDS, SHED_HIGH, KNOCK_EARLY, TRIANGLES, OPEN_ENDS, REMEMBER = range(
    1, 9
)
HALF_WAY_STOCK = FULL_STOCK - 15

ADVICE = {
    LEAVE_OPEN_CARD: "Leave the open card unless it completes a meld",
    HOLD_BACK: "Hold back what your opponent is collecting",
    TRACK_DISCARDS: "Track the discards, for safe cards and dead pairs",
    SHED_HIGH: "Shed high deadwood, but keep high pairs early on",
    KNOCK_EARLY: "Knock early, and late only with a low count",
    TRIANGLES: "Build triangles",
    OPEN_ENDS: "Prefer open-ended draws to inside ones",
    REMEMBER: "Remember which of your melds can still be made",
}


class Kind(NamedTuple):
    label: str
    lesson: int


# Stored reviews hold these keys.
KINDS = {
    "needless-take": Kind("Taking an open card that is not worth it", LEAVE_OPEN_CARD),
    "missed-take": Kind("Leaving a useful open card", LEAVE_OPEN_CARD),
    "fed-opponent": Kind("Throwing what the opponent collects", HOLD_BACK),
    "risky-discard": Kind("Passing over a safer discard", TRACK_DISCARDS),
    "dead-pair": Kind("Holding on to a dead pair", TRACK_DISCARDS),
    "kept-high": Kind("Keeping high deadwood", SHED_HIGH),
    "split-high-pair": Kind("Splitting a high pair too soon", SHED_HIGH),
    "broke-meld": Kind("Breaking a meld", SHED_HIGH),
    "missed-gin": Kind("Passing up gin", KNOCK_EARLY),
    "missed-knock": Kind("Playing on when a knock was better", KNOCK_EARLY),
    "hasty-knock": Kind("Knocking when playing on was better", KNOCK_EARLY),
    "wrong-knock": Kind("Knocking with the wrong cards", KNOCK_EARLY),
    "broke-triangle": Kind("Breaking a triangle", TRIANGLES),
    "inside-draw": Kind("Keeping an inside draw over an open-ended one", OPEN_ENDS),
    "dead-run": Kind("Waiting for a card that cannot come", REMEMBER),
    "weaker-hand": Kind("Keeping the hand with poorer chances", REMEMBER),
}


class AdviceNote(NamedTuple):
    """The piece of advice that bears on a move, and whether the engine follows it here."""

    number: int
    agrees: bool
    text: str

    @classmethod
    def following(cls, number: int) -> Self:
        return cls(number, True, f"Classic advice: {ADVICE[number].lower()}.")

    @classmethod
    def against(cls, number: int, would: str) -> Self:
        return cls(number, False, f"Classic advice would {would}. Here the engine disagrees.")

    def as_json(self) -> Json:
        return self._asdict()
