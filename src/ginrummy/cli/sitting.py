"""A person at the terminal, in seat 0, against a bot."""

import sys
from dataclasses import dataclass
from random import Random

from ginrummy.bots import Bot
from ginrummy.cards import symbols
from ginrummy.cli.inputs import input_lines
from ginrummy.cli.output import say
from ginrummy.cli.typed_moves import HELP, read_move
from ginrummy.cli.wording import OUTCOME_NAMES, counted, deadwood_words, melds_words, say_score, terms_words
from ginrummy.coach import hint
from ginrummy.errors import GinError
from ginrummy.rules import Game, Move, View, move, solve

PERSON = 0

_LEAVING = {"quit", "exit", "resign", "leave"}


@dataclass
class Sitting:
    game: Game
    opponent: str
    bot: Bot
    shuffler: Random

    def __post_init__(self) -> None:
        self._lines = input_lines()
        self._has_hinted = False

    def play(self) -> None:
        say(f"{terms_words(self.game.terms)}, against {self.opponent}. Type help to see the moves.", "bold")
        while not self.game.result:
            if self.game.turn is None:
                self._deal()
            elif self.game.turn == PERSON:
                self._ask()
            else:
                self._answer()
            if self.game.turn is None and not self.game.pad.end:
                self._show_ending()
        say()
        say_score(self.game.pad, ("Your side", self.opponent))

    def _deal(self) -> None:
        self.game = self.game.deal(self.shuffler)
        deal = self.game.deals[-1]
        dealer = "You deal, and turn" if deal.dealer == PERSON else f"{self.opponent} deals, and turns"
        limit = f"Knock with {deal.knock_limit} or less" if deal.knock_limit else "Only gin ends this hand"
        say(f"\nHand {len(self.game.deals)}. {dealer} up {deal.upcard.symbol}.", "bold")
        say(f"{limit}.{' It scores double.' if deal.doubled else ''}")

    def _answer(self) -> None:
        view = self.game.view(1 - PERSON)
        chosen = self.bot.choose(view)
        self.game = self.game.play(chosen)
        if chosen.verb == "discard" and chosen.card:
            say(f"{self.opponent} throws {chosen.card.symbol}.")
        elif chosen == move.TAKE:
            say(f"{self.opponent} takes {view.pile[-1].symbol}.", "bold")
        elif chosen in (move.DRAW, move.PASS):
            say(f"{self.opponent} {'draws from the stock' if chosen == move.DRAW else 'passes'}.")

    def _ask(self) -> None:
        view = self.game.view(PERSON)
        chosen = move.DRAW if view.legal == (move.DRAW,) else None
        if chosen is None:
            _show_hand(view)
        while True:
            try:
                chosen = chosen or self._listen(view)
                self.game = self.game.play(chosen) if chosen else self.game.resign(PERSON)
                break
            except GinError as error:
                say(error.message, "yellow")
                chosen = None
        if chosen in (move.DRAW, move.TAKE):
            (card,) = set(self.game.view(PERSON).hand) - set(view.hand)
            say(f"You {chosen} {card.symbol}.", "bold")

    def _listen(self, view: View) -> Move | None:
        """None where the person leaves, or the input ends."""
        while True:
            print("> ", end="", flush=True)
            typed = next(self._lines, (0, "quit"))[1]
            if sys.stdin is None or not sys.stdin.isatty():
                say(typed)
            word = typed.lower()
            if word in _LEAVING:
                return None
            if word in ("help", "?"):
                say(HELP)
            elif word == "pile":
                say(f"The pile, from the bottom: {symbols(view.pile) or 'empty'}")
            elif word in ("h", "hint"):
                self._hint(view)
            else:
                return read_move(typed, view)

    def _hint(self, view: View) -> None:
        if not self._has_hinted:
            say("Thinking. The very first hint after installing takes about a minute.", "dim")
        self._has_hinted = True
        say(hint(view).text, "cyan")

    def _show_ending(self) -> None:
        deal, names = self.game.deals[-1], ("You", self.opponent)
        say()
        if deal.showdown is None or deal.score.winner is None:
            say("Nobody knocked in time, so the hand is void.", "bold")
            return
        knocker, shown = deal.moves[-1].seat, deal.showdown
        say(f"{names[knocker]} knock{'' if knocker == PERSON else 's'}.", "bold")
        for seat, layout in ((knocker, shown.knocker), (1 - knocker, shown.defender)):
            say(f"{names[seat]}: {melds_words(layout.melds)}; deadwood {deadwood_words(layout)}")
        if shown.layoffs:
            say(f"Laid off: {symbols(layoff.card for layoff in shown.layoffs)}")
        winner = "you" if deal.score.winner == PERSON else self.opponent
        say(f"{OUTCOME_NAMES[shown.outcome]}: {counted(deal.score.points, 'point')} to {winner}.", "bold")
        say(f"You have {self.game.score[0]}, and {self.opponent} has {self.game.score[1]}.")


def _show_hand(view: View) -> None:
    layout = solve(view.hand)
    loose = sorted(layout.unmatched, key=lambda card: card.rank)
    groups = [*(f"[{symbols(meld)}]" for meld in layout.melds), symbols(loose)]
    say(f"\n  {'  '.join(groups).strip()}    deadwood {layout.deadwood}, stock {view.stock}")
    if move.TAKE in view.legal:
        other = "(p)ass" if move.PASS in view.legal else "(d)raw"
        say(f"(t)ake {view.pile[-1].symbol}, or {other}?")
    elif any(each.verb != "discard" for each in view.legal):
        say("You can knock. Type knock, or a card to throw.")
    else:
        say("Type a card to throw.")
