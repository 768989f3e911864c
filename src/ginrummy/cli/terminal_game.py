"""A game in the terminal: a person in seat 0 against a bot."""

import sys
from dataclasses import dataclass
from random import Random

from ginrummy.bots import Bot
from ginrummy.cards import symbols
from ginrummy.cli.formatting import format_terms, pluralize, print_score
from ginrummy.cli.hands import OUTCOME_NAMES, format_deadwood, format_melds
from ginrummy.cli.inputs import input_lines
from ginrummy.cli.move_input import HELP, read_move
from ginrummy.cli.output import print_line
from ginrummy.errors import GinError
from ginrummy.rules import Game, Move, View, move, solve

PERSON = 0

_QUIT_WORDS = {"quit", "exit", "resign", "leave"}


@dataclass
class TerminalGame:
    game: Game
    opponent: str
    bot: Bot
    shuffler: Random

    def __post_init__(self) -> None:
        self._lines = input_lines()

    def play(self) -> None:
        print_line(
            f"{format_terms(self.game.terms)}, against {self.opponent}. Type help to see the moves.", "bold"
        )
        while not self.game.result:
            if self.game.turn is None:
                self._deal()
            elif self.game.turn == PERSON:
                self._play_persons_turn()
            else:
                self._play_bots_turn()
            if self.game.turn is None and not self.game.pad.end:
                self._show_ending()
        print_line()
        print_score(self.game.pad, ("Your side", self.opponent))

    def _deal(self) -> None:
        self.game = self.game.deal(self.shuffler)
        deal = self.game.deals[-1]
        if deal.upcard is None:
            opening = (
                "You deal eleven cards"
                if deal.dealer == PERSON
                else f"{self.opponent} deals you eleven cards"
            )
        else:
            dealer = "You deal, and turn" if deal.dealer == PERSON else f"{self.opponent} deals, and turns"
            opening = f"{dealer} up {deal.upcard.symbol}"
        limit = f"Knock with {deal.knock_limit} or less" if deal.knock_limit else "Only gin ends this hand"
        print_line(f"\nHand {len(self.game.deals)}. {opening}.", "bold")
        print_line(f"{limit}.{' It scores double.' if deal.doubled else ''}")

    def _play_bots_turn(self) -> None:
        view = self.game.view(1 - PERSON)
        chosen = self.bot.choose(view)
        self.game = self.game.play(chosen)
        if chosen.verb == "discard" and chosen.card:
            print_line(f"{self.opponent} throws {chosen.card.symbol}.")
        elif chosen == move.TAKE:
            print_line(f"{self.opponent} takes {view.pile[-1].symbol}.", "bold")
        elif chosen in (move.DRAW, move.PASS):
            print_line(f"{self.opponent} {'draws from the stock' if chosen == move.DRAW else 'passes'}.")

    def _play_persons_turn(self) -> None:
        view = self.game.view(PERSON)
        chosen = view.legal[0] if view.legal in ((move.DRAW,), (move.PASS,)) else None
        if chosen is None:
            _show_hand(view)
        while True:
            try:
                chosen = chosen or self._read_move(view)
                self.game = self.game.play(chosen) if chosen else self.game.resign(PERSON)
                break
            except GinError as error:
                print_line(error.message, "yellow")
                chosen = None
        if chosen in (move.DRAW, move.TAKE):
            (card,) = set(self.game.view(PERSON).hand) - set(view.hand)
            print_line(f"You {chosen} {card.symbol}.", "bold")

    def _read_move(self, view: View) -> Move | None:
        """None if the person quits, or the input ends."""
        while True:
            print("> ", end="", flush=True)
            typed = next(self._lines, (0, "quit"))[1]
            if sys.stdin is None or not sys.stdin.isatty():
                print_line(typed)
            word = typed.lower()
            if word in _QUIT_WORDS:
                return None
            if word in ("help", "?"):
                print_line(HELP)
            elif word == "pile":
                print_line(f"The pile, from the bottom: {symbols(view.pile) or 'empty'}")
            elif word in ("h", "hint"):
                self._hint(view)
            else:
                return read_move(typed, view)

    def _hint(self, view: View) -> None:
        from ginrummy.coach import hint

        print_line(hint(view).text, "cyan")

    def _show_ending(self) -> None:
        deal, names = self.game.deals[-1], ("You", self.opponent)
        print_line()
        if deal.showdown is None or deal.score.winner is None:
            print_line("Nobody knocked in time, so the hand is void.", "bold")
            return
        knocker, shown = deal.moves[-1].seat, deal.showdown
        print_line(f"{names[knocker]} knock{'' if knocker == PERSON else 's'}.", "bold")
        for seat, layout in ((knocker, shown.knocker), (1 - knocker, shown.defender)):
            print_line(f"{names[seat]}: {format_melds(layout.melds)}; deadwood {format_deadwood(layout)}")
        if shown.layoffs:
            print_line(f"Laid off: {symbols(layoff.card for layoff in shown.layoffs)}")
        winner = "you" if deal.score.winner == PERSON else self.opponent
        print_line(
            f"{OUTCOME_NAMES[shown.outcome]}: {pluralize(deal.score.points, 'point')} to {winner}.", "bold"
        )
        scores = {f" in game {number}": each.score for number, each in enumerate(self.game.pad.columns, 1)}
        for place, (own, other) in (scores or {"": self.game.score}).items():
            print_line(f"You have {own}{place}, and {self.opponent} has {other}.")


def _show_hand(view: View) -> None:
    layout = solve(view.hand)
    loose = sorted(layout.unmatched, key=lambda card: card.rank)
    groups = [*(f"[{symbols(meld)}]" for meld in layout.melds), symbols(loose)]
    print_line(f"\n  {'  '.join(groups).strip()}    deadwood {layout.deadwood}, stock {view.stock}")
    if move.TAKE in view.legal:
        other = "(p)ass" if move.PASS in view.legal else "(d)raw"
        print_line(f"(t)ake {view.pile[-1].symbol}, or {other}?")
    elif all(each.verb != "discard" for each in view.legal):
        print_line("You must knock. Type knock.")
    elif any(each.verb != "discard" for each in view.legal):
        print_line("You can knock. Type knock, or a card to throw.")
    else:
        print_line("Type a card to throw.")
