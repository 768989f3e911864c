"""The eight pieces of classic advice, in the order of their lessons."""

from typing import NamedTuple


class Advice(NamedTuple):
    """`without` is how `club` plays once it is switched off; `nudge` follows a wrong answer."""

    title: str
    summary: str
    without: str
    nudge: str


ADVICE = (
    Advice(
        "Leave the open card",
        "Take it only when it completes a meld.",
        "also takes any open card that cuts its deadwood by 4 or more",
        "Would the open card be in a meld at once?",
    ),
    Advice(
        "Watch what they take",
        "Hold back its rank and its neighbours.",
        "throws a card without regard to what the opponent took",
        "What are they collecting?",
    ),
    Advice(
        "Track the discards",
        "They show safe throws and dead pairs.",
        "sees no throw as safer for what the opponent threw, and waits on dead pairs",
        "Which ranks have been thrown?",
    ),
    Advice(
        "Shed high cards",
        "Keep high pairs early, and drop them by half-way.",
        "counts its loose cards more than their pips, and keeps high pairs to the end",
        "How far through the stock are you?",
    ),
    Advice(
        "Knock early",
        "The later it is, the lower your count must be.",
        "never knocks, and plays on for gin",
        "How low is their count by now?",
    ),
    Advice(
        "Build triangles",
        "Three cards that can become a set or a run.",
        "keeps a card for its pair or for its run, never for both",
        "Which loose cards work together?",
    ),
    Advice(
        "Prefer open ends",
        "4-5 has twice the outs of 4-6.",
        "values every near-run alike",
        "Count each run’s outs.",
    ),
    Advice(
        "Remember the cards",
        "Know which of your melds can still be made.",
        "waits for cards that are buried or in the opponent’s hand",
        "Where are your outs?",
    ),
)
