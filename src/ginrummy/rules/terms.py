"""What a table agrees on before play: variant, game type, target, stake and house rules."""

from dataclasses import dataclass, field
from dataclasses import fields as dataclass_fields
from typing import Self

from ginrummy.cards import Card
from ginrummy.cards.card import SPADES
from ginrummy.errors import IllegalError
from ginrummy.messages import Message
from ginrummy.rules import fields
from ginrummy.rules.house_rules import GIN_KNOCK_LIMIT, HOUSE_RULES, HouseRules
from ginrummy.rules.scoring import GAME_TYPES, ROOM_GAME_TYPES, GameType
from ginrummy.rules.units import Json, Pence

MAX_TARGET = 1000
MAX_STAKE_PENCE = 100_000_000

# Each variant's knock limit, or None where the first upcard sets it.
KNOCK_LIMITS: dict[str, int | None] = {"gin": GIN_KNOCK_LIMIT, "oklahoma": None, "straight": 0}
VARIANTS = tuple(KNOCK_LIMITS)


@dataclass(frozen=True)
class Terms:
    """The terms of one game. `stake` is the fixed stake or the stake per point, in pence."""

    variant: str = "gin"
    game: str = "match"
    target: int = 100
    stake: Pence = 0
    buy_in: Pence = 0
    house: HouseRules = field(default_factory=HouseRules)

    def __post_init__(self) -> None:
        is_the_rooms = isinstance(self.game, str) and self.game in ROOM_GAME_TYPES
        game = self.game if is_the_rooms else fields.one_of("game", self.game, GAME_TYPES)
        house = self.house
        if not isinstance(house, HouseRules):
            house = HouseRules(**fields.mapping("house", house, HOUSE_RULES))
        checked = {
            "variant": fields.one_of("variant", self.variant, VARIANTS),
            "game": game,
            "target": fields.whole_number("target", self.target, 1, MAX_TARGET),
            "stake": fields.whole_number("stake", self.stake, 0, MAX_STAKE_PENCE),
            "buy_in": fields.whole_number("buy_in", self.buy_in, 0, MAX_STAKE_PENCE),
            "house": house.for_game_type(GAME_TYPES.get(game) or ROOM_GAME_TYPES[game]),
        }
        for name, value in checked.items():
            object.__setattr__(self, name, value)
        self.house.refuse_contradictions(self.variant, self.game_type)
        self._check_buy_in()

    def _check_buy_in(self) -> None:
        if self.buy_in and not self.per_point:
            raise IllegalError("bad-stake", Message("terms.no-buy-in", game=self.game_type.label))
        if self.buy_in and not self.stake:
            raise IllegalError("bad-stake", Message("terms.buy-in-without-stake"))
        if self.per_point and self.buy_in < self.stake:
            raise IllegalError("bad-stake", Message("terms.buy-in-too-small", game=self.game_type.label))

    @classmethod
    def from_json(cls, data: object) -> Self:
        """Read terms, with defaults for the keys left out. An unknown key is an error."""
        return cls(**fields.mapping("terms", data, [each.name for each in dataclass_fields(cls)]))

    def as_json(self) -> Json:
        return {**vars(self), "house": self.house.as_json(self.game_type)}

    @property
    def game_type(self) -> GameType:
        return GAME_TYPES.get(self.game) or ROOM_GAME_TYPES[self.game]

    @property
    def per_point(self) -> bool:
        """Whether the stake is for each point rather than for the game."""
        return self.game_type.per_point

    @property
    def points_to_win(self) -> int:
        """The score that bots and the coach race to: usually the target."""
        return self.game_type.points_to_win(self)

    @property
    def bring(self) -> Pence:
        """What each player puts on the table on sitting down."""
        return self.buy_in if self.per_point else self.stake

    @property
    def fixed_knock_limit(self) -> int | None:
        """The knock limit of every deal; None where the first upcard sets it."""
        return KNOCK_LIMITS[self.variant] if self.house.knock_limit is None else self.house.knock_limit

    @property
    def has_upcard(self) -> bool:
        """Whether the 21st card is turned up. If not, it is dealt to the non-dealer."""
        return self.house.opening == "offer"

    def knock_limit(self, upcard: Card | None) -> int:
        """The most deadwood that a knock may leave, in a deal with this first upcard."""
        if (limit := self.fixed_knock_limit) is not None:
            return limit
        return 0 if upcard is None or upcard.value == 1 else upcard.value

    def is_doubled(self, upcard: Card | None) -> bool:
        """Whether a deal with this first upcard scores double."""
        return self.house.spades_double and upcard is not None and upcard.suit == SPADES


def chosen_terms(data: object) -> Terms:
    """Terms that somebody asks to play on. A record or a view may also have one of the room's own types."""
    terms = Terms.from_json(data)
    fields.one_of("game", terms.game, GAME_TYPES)
    return terms
