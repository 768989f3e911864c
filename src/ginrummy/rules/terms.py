"""What a table agrees on before play: variant, game type, target, stake and house rules."""

from dataclasses import dataclass, field, replace
from dataclasses import fields as dataclass_fields
from typing import Literal, Self, TypeAlias, get_args

from ginrummy.cards import Card
from ginrummy.errors import IllegalError
from ginrummy.rules import fields
from ginrummy.rules.units import Json, Pence

Variant: TypeAlias = Literal["gin", "oklahoma", "straight"]
GameType: TypeAlias = Literal["first-to-knock", "match", "classic", "money", "purse"]
NextDealer: TypeAlias = Literal["alternate", "winner", "loser"]

VARIANTS: tuple[Variant, ...] = get_args(Variant)
GAME_TYPES: tuple[GameType, ...] = get_args(GameType)
GAME_NAMES: dict[GameType, str] = {
    "first-to-knock": "First to Knock",
    "match": "Match Play",
    "classic": "Classic",
    "money": "Money Play",
    "purse": "Purse Play",
}

GIN_KNOCK_LIMIT = 10
BIG_GIN_EXTRA = 6
HIGHEST_TARGET = 1000
HIGHEST_BONUS = 100
HIGHEST_STAKE_PENCE = 100_000_000


def _settle(instance: object, **checked: object) -> None:
    for name, value in checked.items():
        object.__setattr__(instance, name, value)


def _keys(kind: "type[HouseRules] | type[Terms]") -> list[str]:
    return [each.name for each in dataclass_fields(kind)]


@dataclass(frozen=True)
class HouseRules:
    """Rules that tables differ on. `big_gin` and `must_gin`, left as None, are on in Classic only."""

    gin_bonus: int = 25
    undercut_bonus: int = 25
    big_gin: bool | None = None
    must_gin: bool | None = None
    next_dealer: NextDealer = "alternate"
    spades_double: bool = False

    def __post_init__(self) -> None:
        _settle(
            self,
            gin_bonus=fields.whole_number("gin_bonus", self.gin_bonus, 1, HIGHEST_BONUS),
            undercut_bonus=fields.whole_number("undercut_bonus", self.undercut_bonus, 1, HIGHEST_BONUS),
            big_gin=None if self.big_gin is None else fields.flag("big_gin", self.big_gin),
            must_gin=None if self.must_gin is None else fields.flag("must_gin", self.must_gin),
            next_dealer=fields.one_of("next_dealer", self.next_dealer, get_args(NextDealer)),
            spades_double=fields.flag("spades_double", self.spades_double),
        )

    def _with_defaults_of(self, game: GameType) -> Self:
        classic = game == "classic"
        return replace(
            self,
            big_gin=classic if self.big_gin is None else self.big_gin,
            must_gin=classic if self.must_gin is None else self.must_gin,
        )


@dataclass(frozen=True)
class Terms:
    """The terms of one game. `stake` is the fixed stake or the stake per point, in pence."""

    variant: Variant = "gin"
    game: GameType = "match"
    target: int = 100
    stake: Pence = 0
    buy_in: Pence = 0
    house: HouseRules = field(default_factory=HouseRules)

    def __post_init__(self) -> None:
        game = fields.one_of("game", self.game, GAME_TYPES)
        house = self.house
        if not isinstance(house, HouseRules):
            house = HouseRules(**fields.mapping("house", house, _keys(HouseRules)))
        _settle(
            self,
            variant=fields.one_of("variant", self.variant, VARIANTS),
            game=game,
            target=fields.whole_number("target", self.target, 1, HIGHEST_TARGET),
            stake=fields.whole_number("stake", self.stake, 0, HIGHEST_STAKE_PENCE),
            buy_in=fields.whole_number("buy_in", self.buy_in, 0, HIGHEST_STAKE_PENCE),
            house=house._with_defaults_of(game),
        )
        self._check_buy_in()

    def _check_buy_in(self) -> None:
        name = GAME_NAMES[self.game]
        if self.buy_in and not self.per_point:
            raise IllegalError("bad-stake", f"{name} is played for a fixed stake, and takes no buy-in.")
        if self.buy_in and not self.stake:
            raise IllegalError(
                "bad-stake", "A buy-in needs a stake per point. To play for nothing, set neither."
            )
        if self.per_point and self.buy_in < self.stake:
            raise IllegalError(
                "bad-stake", f"{name} needs a buy-in at least as large as the stake per point."
            )

    @classmethod
    def from_json(cls, data: object) -> Self:
        """Read terms, with defaults for the keys left out. An unknown key is an error."""
        return cls(**fields.mapping("terms", data, _keys(cls)))

    def as_json(self) -> Json:
        return {**vars(self), "house": dict(vars(self.house))}

    @property
    def per_point(self) -> bool:
        """Whether the stake is for each point rather than for the game."""
        return self.game in ("money", "purse")

    @property
    def bring(self) -> Pence:
        """What each player puts on the table on sitting down."""
        return self.buy_in if self.per_point else self.stake

    def knock_limit(self, upcard: Card) -> int:
        """The most deadwood that a knock may leave, in a deal with this first upcard."""
        if self.variant == "gin":
            return GIN_KNOCK_LIMIT
        return 0 if self.variant == "straight" or upcard.value == 1 else upcard.value
