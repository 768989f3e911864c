"""What a game type decides. Each one derives from `GameType`, and overrides only what differs."""

from collections.abc import Mapping
from decimal import Decimal
from typing import TYPE_CHECKING, ClassVar, Literal, NamedTuple

from ginrummy.messages import Message
from ginrummy.rules.scoring.lines import Column, Line, game_points, leader
from ginrummy.rules.stakes import Settlement, settle_everything, settle_points
from ginrummy.rules.units import Pence, Seat, other

if TYPE_CHECKING:
    from ginrummy.rules.house_rules import HouseRules
    from ginrummy.rules.score_pad import ScorePad, Win
    from ginrummy.rules.terms import Terms


class Example(NamedTuple):
    """A short game for How to play to add up. Each win is a seat and its points; seat 0 is the reader."""

    wins: tuple[tuple[Seat, int], ...]
    target: int = 100
    stake: Pence = 0
    buy_in: Pence = 0


class GameType:
    """A race to the target for a fixed stake, with no bonuses.

    The catalogue holds each type's words, under `game-type.NAME.label`, `.hint` and `.help`.
    A type with no target, or with several games, needs `.ending` too.
    """

    # As `Terms.game` spells it: lower case, with hyphens.
    name: ClassVar[str]
    # Whether players choose a target. If not, no form or title shows one.
    has_target: ClassVar[bool] = True
    # How many games the same deals score, side by side.
    games: ClassVar[int] = 1
    # Whether the stake is for each point, with a buy-in, rather than for the game.
    per_point: ClassVar[bool] = False
    # Whether a stake per point is paid after every deal, rather than at the end.
    pays_each_deal: ClassVar[bool] = False
    # Whether no score ends the game. Bots in the arena then leave once one has reached the target.
    open_ended: ClassVar[bool] = False
    # Whether leaving between deals costs nothing, rather than being a resignation.
    free_to_leave: ClassVar[bool] = False
    # Whether a deal that a player walks out of is scored as a gin against them.
    abandoned_deal_is_gin: ClassVar[bool] = False
    # Where many people play the same deals: how many. A void one counts, and the dealer always alternates.
    duplicate_deals: ClassVar[int | None] = None
    # A rake for every stake, in place of the operator's bands.
    flat_rake_percent: ClassVar[Decimal | None] = None
    # Its defaults for the house rules that are declared with a default of None.
    house_defaults: ClassVar[Mapping[str, object]] = {}
    # What bots and the coach aim at: reaching `points_to_win` first, the margin in Money Play's totals, or
    # deal points. They know no other ending, so a type that overrides `is_over` should say "points".
    plays_for: ClassVar[Literal["target", "totals", "points"]] = "target"
    example: ClassVar[Example | None] = None
    in_kernel: ClassVar[bool]

    def __init_subclass__(cls, *, in_kernel: bool = False) -> None:
        """`in_kernel` lets the arena use the kernel's simulator, which stops each game at the target.

        It is never inherited, so a new type is played on the referee until it says otherwise.
        """
        cls.in_kernel = in_kernel

    def points_to_win(self, terms: "Terms") -> int:
        return terms.target

    def is_over(self, pad: "ScorePad") -> bool:
        return max(pad.score) >= self.points_to_win(pad.terms)

    def columns(self, pad: "ScorePad") -> tuple[Column, ...]:
        """The games that are scored side by side; none where there is just the one."""
        return ()

    def lines(self, pad: "ScorePad") -> tuple[Line, ...]:
        """The parts that add up to each seat's total, as the game stands."""
        return (game_points(pad.score),)

    def winner(self, pad: "ScorePad") -> Seat | None:
        """Who wins as the game stands, unless somebody resigns."""
        return leader(pad.score)

    def deal_settlement(self, pad: "ScorePad", win: "Win") -> Settlement | None:
        """What one deal of a staked game pays at once."""
        if not self.pays_each_deal:
            return None
        return settle_points(win.seat, win.points, pad.terms.stake, pad.purses, pad.rake_percent)

    def final_settlement(self, pad: "ScorePad", winner: Seat) -> Settlement | None:
        """What a staked game pays at its end. By the point, that is the winner's lead in totals, if any.

        Resigning loses everything on the table.
        """
        if self.pays_each_deal:
            return None
        if self.per_point and (pad.end is None or pad.end.loser is None):
            difference = max(0, pad.totals[winner] - pad.totals[other(winner)])
            return settle_points(winner, difference, pad.terms.stake, pad.purses, pad.rake_percent)
        return settle_everything(winner, pad.purses, pad.rake_percent)

    @property
    def label(self) -> Message:
        return Message(f"game-type.{self.name}.label")

    @property
    def hint(self) -> Message:
        """One line for the new-table form."""
        return Message(f"game-type.{self.name}.hint")

    def help(self, house: "HouseRules") -> Message:
        """A paragraph for How to play."""
        bonuses = {"game_bonus": house.game_bonus, "line_bonus": house.line_bonus}
        return Message(f"game-type.{self.name}.help", **bonuses, **self.help_values())

    def help_values(self) -> Mapping[str, int]:
        """The numbers that its `.help` and `.ending` quote."""
        return {}

    def ending(self, target: int | str) -> Message:
        """When the game ends, for the foot of the score sheet."""
        if self.games > 1 or not self.has_target:
            return Message(f"game-type.{self.name}.ending", target=target, **self.help_values())
        return Message("game-type.ends-at-target", target=target)
