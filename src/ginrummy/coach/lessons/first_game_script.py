"""The cards and words of the guided game. The referee supplies each number in braces."""

from typing import NamedTuple

TARGET = 50


class Step(NamedTuple):
    """The opponent makes the moves in `after`, the guide speaks, and the pupil makes `move` or reads on.

    `point` names cards, `stock` or `pile`. A step with a `hint` points only after a wrong move.
    """

    say: str
    move: str | None = None
    point: str = ""
    after: tuple[str, ...] = ()
    hint: str = ""


class Hand(NamedTuple):
    yours: str
    theirs: str
    upcard: str
    stock: str
    steps: tuple[Step, ...]


_A_KNOCK = (
    Step("Welcome! These ten cards are yours, and your opponent has ten too. "
         "You are racing to arrange them into groups called melds."),
    Step("4♥ 5♥ 6♥ is a meld already. It is a run: three or more cards in a row, all of one suit.",
         point="4H 5H 6H"),
    Step("The other cards are deadwood. Aces count 1, pictures 10, and the rest their number. "
         "Yours adds up to {count}, and you want it low.", point="8C 8D JS QS KD 9C 3D"),
    Step("Three or four of a kind is a meld too, called a set. You hold 8♣ 8♦, and 8♠ lies face up. "
         "Press Take.", "take", "pile 8C 8D"),
    Step("A set! Each turn ends with throwing one card away. K♦ counts 10 and fits nothing. "
         "Select it, then press Discard.", "discard KD", "KD"),
    Step("Your opponent took your K♦ and threw 10♥, which makes you no meld. "
         "So draw a card from the stock, the face-down pile.", "draw", "stock", ("take", "discard TH")),
    Step("K♣ is no help. Keep J♠ Q♠, which are one card from a run. Select K♣ and discard it.",
         "discard KC", "KC"),
    Step("Your turn again. Does 9♥ make you a meld? If so, take it. If not, draw from the stock.",
         "draw", "stock", ("draw", "discard 9H"), "9♥ would only pair your 9♣. A meld needs three, so draw."),
    Step("K♠ makes a run! With {limit} or less in deadwood you may end the hand by knocking. "
         "Select 9♣, which leaves {left}, and press Knock.", "knock 9C", "9C"),
    Step("Both hands are shown. Your opponent may add cards to your melds, which is called laying off. "
         "Their 7♥ went on your run."),
    Step("That left them {defender} against your {knocker}. You score the difference, {points}. "
         "The first to {target} wins the game.", "ready"),
)  # fmt: skip

_AN_UNDERCUT = (
    Step("You dealt this time, so your opponent had first refusal of J♠, and passed. "
         "It makes you no meld either. Press Pass.", "pass", after=("pass",)),
    Step("They drew, and threw 9♣. Your choice: take it, or draw?", "draw", "stock",
         ("draw", "discard 9C"), "9♣ would only pair your 9♠. Draw from the stock."),
    Step("You drew 4♥. Now throw the deadwood card that counts the most.", "discard KH", "KH",
         hint="Keep your melds and your low cards. K♥ counts 10, so discard that."),
    Step("They knocked with {knocker}. But your 9♠ lays off on their run, which leaves you only {defender}.",
         after=("draw", "knock KC")),
    Step("Matching or beating the knocker is an undercut. It earns the difference and a bonus of {bonus}, "
         "so you now have {score}.", "ready"),
)  # fmt: skip

_A_GIN = (
    Step("One more hand, and you make the choices. Melds can grow past three cards. Do you want Q♥?",
         "take", "pile 9H TH JH", hint="Q♥ goes on the end of 9♥ 10♥ J♥. Take it."),
    Step("Good. Which card will you throw?", "discard KC", "KC",
         hint="5♠ 6♠ could become a run. Of the other deadwood, K♣ counts the most. Discard it."),
    Step("They threw 7♠. Your turn.", "take", "pile 5S 6S", ("draw", "discard 7S"),
         "7♠ makes a run with 5♠ 6♠. Take it."),
    Step("Throw 8♦ and you have no deadwood at all. That is gin, and it cannot be undercut. Press Gin!",
         "knock 8D", "8D"),
    Step("Gin earns a bonus of {bonus}, and all {defender} of their deadwood. "
         "You have {score}, which is past {target}. You win!"),
)  # fmt: skip

HANDS = (
    Hand("4H 5H 6H 8C 8D JS QS KD 9C 3D", "2S 3S 4S JD QD 7H 5C 6D AC TH", "8S", "KC 9H KS", _A_KNOCK),
    Hand("3C 4C 5C QC QH QD 9S AH 2D KH", "6S 7S 8S TC TD TH 5D 6D 8H KC", "JS", "9C 4H 7D", _AN_UNDERCUT),
    Hand("2C 2D 2H 9H TH JH 5S 6S KC 8D", "3C 4C 5C JD JS JC 4D 6H AD 7S", "QH", "3H", _A_GIN),
)
