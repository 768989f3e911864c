"""The house rules. Each is declared once, as a field of `HouseRules`.

Validation, JSON, the new-table form, the summary of a table's terms and How to play all follow from that.
The catalogue holds a rule's words under `house-rule.NAME`: `.label`, `.help`, and what its kind lists below.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import Annotated, Any, ClassVar, Self, get_type_hints

from ginrummy.errors import IllegalError
from ginrummy.messages import Message
from ginrummy.rules import fields
from ginrummy.rules.scoring import GAME_TYPES, GameType
from ginrummy.rules.scoring.classic import Classic
from ginrummy.rules.scoring.hollywood import Hollywood
from ginrummy.rules.scoring.money import MoneyPlay
from ginrummy.rules.units import Json

BIG_GIN_EXTRA = 6
GIN_KNOCK_LIMIT = 10
MAX_BONUS = 100
MAX_GAME_BONUS = 1000

_WITH_BOXES = (Classic, Hollywood, MoneyPlay)
_SHUTOUTS = ("points", "bonus", "all", "none")

# Version 0.1.0 writes these, and refuses any other key. So a later rule is left out while it has its default.
_ALWAYS_WRITTEN = ("gin_bonus", "undercut_bonus", "big_gin", "must_gin", "next_dealer", "spades_double")


@dataclass(frozen=True, kw_only=True)
class HouseRule(ABC):
    """One rule's declaration. Its `name` and `default` are filled in from its field."""

    kind: ClassVar[str]
    # These game types use the rule, and so do any derived from them. The others ignore it.
    used_by: tuple[type[GameType], ...] = (GameType,)
    # Unless the rule has its default, it contradicts these variants, and these rules unless they have theirs.
    not_in_variants: tuple[str, ...] = ()
    not_with: tuple[str, ...] = ()
    name: str = ""
    default: object = None

    @abstractmethod
    def check(self, value: object) -> object:
        """The value in its standard form. One that the rule cannot take is refused by name."""

    @abstractmethod
    def summaries(self) -> dict[str, Message]:
        """How a table's terms mention the rule, for each value as JSON spells it."""

    @abstractmethod
    def sentences(self) -> dict[str, Message]:
        """How an invitation explains the rule, for each value that can be out of the ordinary."""

    def is_used_by(self, game_type: GameType) -> bool:
        return isinstance(game_type, self.used_by)

    @property
    def game_types(self) -> list[GameType]:
        return [game_type for game_type in GAME_TYPES.values() if self.is_used_by(game_type)]

    @property
    def base_default(self) -> object:
        """Its value in a game type that has no default of its own."""
        return self.default

    def default_in(self, game_type: GameType) -> object:
        return game_type.house_defaults.get(self.name, self.base_default)

    def _sentence(self, case: str) -> Message:
        return Message(
            f"house-rule.{self.name}.sentence.{case}",
            value="{value}",
            usual=str(self.default),
            big_gin_extra=BIG_GIN_EXTRA,
        )

    def summary(self, value: object) -> Message:
        """The rule with this value, as a table's terms mention it."""
        return self.summaries()[str(value).lower()]

    @property
    def label(self) -> Message:
        return Message(f"house-rule.{self.name}.label")

    @property
    def help(self) -> Message:
        """What the rule does, for How to play and the docs."""
        return Message(f"house-rule.{self.name}.help", big_gin_extra=BIG_GIN_EXTRA)


@dataclass(frozen=True)
class Number(HouseRule):
    """A whole number. Its other words are `.summary` and `.sentence.any`, which hold `{value}`.

    It needs `.sentence.zero` if it can be 0, `.zero` with `mention_zero`, and `.unset` if it can be None.
    """

    kind = "number"
    minimum: int
    maximum: int
    mention_zero: bool = False

    def check(self, value: object) -> int:
        return fields.whole_number(self.name, value, self.minimum, self.maximum)

    def summaries(self) -> dict[str, Message]:
        """One phrase for every number, which the browser fills in."""
        zero = {"0": self.summary(0)} if self.mention_zero else {}
        return {"{value}": self.summary("{value}"), **zero}

    def sentences(self) -> dict[str, Message]:
        zero = {"0": self._sentence("zero")} if self.minimum == 0 else {}
        return {"{value}": self._sentence("any"), **zero}

    @property
    def unset(self) -> Message:
        """The form's option that leaves it as None."""
        return Message(f"house-rule.{self.name}.unset")

    def summary(self, value: object) -> Message:
        if value == 0 and self.mention_zero:
            return Message(f"house-rule.{self.name}.zero")
        return Message(f"house-rule.{self.name}.summary", value=str(value))


@dataclass(frozen=True)
class Switch(HouseRule):
    """On or off. Its other words are `.hint` and `.sentence.on`.

    It also needs `.off` and `.sentence.off` if it is on by default in any game type.
    """

    kind = "switch"

    def check(self, value: object) -> bool:
        return fields.flag(self.name, value)

    @property
    def base_default(self) -> bool:
        return bool(self.default)

    @property
    def on_by_default_in(self) -> list[GameType]:
        return [game_type for game_type in self.game_types if self.default_in(game_type)]

    @property
    def hint(self) -> Message:
        return Message(f"house-rule.{self.name}.hint")

    def summaries(self) -> dict[str, Message]:
        off = {"false": Message(f"house-rule.{self.name}.off")} if self.on_by_default_in else {}
        return {"true": self.label, **off}

    def sentences(self) -> dict[str, Message]:
        off = {"false": self._sentence("off")} if self.on_by_default_in else {}
        return {"true": self._sentence("on"), **off}


@dataclass(frozen=True)
class Choice(HouseRule):
    """One of a few words. Its other words are `.CHOICE.option` for the form, and `.CHOICE.summary`.

    Each choice but the default also needs `.sentence.CHOICE`.
    """

    kind = "choice"
    choices: tuple[str, ...]

    def check(self, value: object) -> str:
        return fields.one_of(self.name, value, self.choices)

    def option(self, value: str) -> Message:
        return Message(f"house-rule.{self.name}.{value}.option")

    def summaries(self) -> dict[str, Message]:
        return {value: Message(f"house-rule.{self.name}.{value}.summary") for value in self.choices}

    def sentences(self) -> dict[str, Message]:
        return {value: self._sentence(value) for value in self.choices if value != self.default}


@dataclass(frozen=True)
class HouseRules:
    """Rules that tables differ on. One that is left as None takes the game type's default."""

    gin_bonus: Annotated[int, Number(0, MAX_BONUS)] = 25
    undercut_bonus: Annotated[int, Number(0, MAX_BONUS)] = 25
    big_gin: Annotated[bool | None, Switch()] = None
    must_gin: Annotated[bool | None, Switch()] = None
    next_dealer: Annotated[str, Choice(("alternate", "winner", "loser"))] = "alternate"
    spades_double: Annotated[bool, Switch()] = False
    # None stays None: the variant has its own limit.
    knock_limit: Annotated[
        int | None, Number(0, GIN_KNOCK_LIMIT, mention_zero=True, not_in_variants=("oklahoma", "straight"))
    ] = None
    opening: Annotated[
        str, Choice(("offer", "eleven"), not_in_variants=("oklahoma",), not_with=("spades_double",))
    ] = "offer"
    last_take: Annotated[bool, Switch()] = False
    game_bonus: Annotated[int, Number(0, MAX_GAME_BONUS, used_by=_WITH_BOXES)] = 100
    line_bonus: Annotated[int, Number(0, MAX_BONUS, used_by=_WITH_BOXES)] = 25
    extra_boxes: Annotated[bool, Switch(used_by=_WITH_BOXES)] = False
    shutout: Annotated[str, Choice(_SHUTOUTS, used_by=(Classic, Hollywood))] = "points"

    def __post_init__(self) -> None:
        for name, rule in HOUSE_RULES.items():
            value = getattr(self, name)
            if value is not None or rule.default is not None:
                object.__setattr__(self, name, rule.check(value))

    def for_game_type(self, game_type: GameType) -> Self:
        """These rules, with the game type's default for each that is unset or that it does not use."""
        defaults: dict[str, Any] = {
            name: rule.default_in(game_type)
            for name, rule in HOUSE_RULES.items()
            if getattr(self, name) is None or not rule.is_used_by(game_type)
        }
        return replace(self, **defaults)

    def changed(self, game_type: GameType) -> Json:
        """The rules that differ from the game type's defaults, with their values."""
        rules = vars(self).items()
        return {name: value for name, value in rules if value != HOUSE_RULES[name].default_in(game_type)}

    def refuse_contradictions(self, variant: str, game_type: GameType) -> None:
        changed = self.changed(game_type)
        for name in changed:
            rule = HOUSE_RULES[name]
            if variant in rule.not_in_variants:
                raise self._contradiction(name, variant, Message(f"variant.{variant}.label"))
            for other in changed.keys() & rule.not_with:
                raise self._contradiction(name, other, HOUSE_RULES[other].summary(changed[other]))

    def _contradiction(self, name: str, other_name: str, other: Message) -> IllegalError:
        rule = HOUSE_RULES[name].summary(getattr(self, name))
        both = Message("terms.contradiction", rule=rule, name=name, other=other, other_name=other_name)
        return IllegalError("contradictory-rules", both)

    def as_json(self, game_type: GameType) -> Json:
        return {name: getattr(self, name) for name in _ALWAYS_WRITTEN} | self.changed(game_type)


def _declarations() -> dict[str, HouseRule]:
    rules = {
        name: replace(annotation.__metadata__[0], name=name, default=getattr(HouseRules, name))
        for name, annotation in get_type_hints(HouseRules, include_extras=True).items()
    }
    # With any other default, a rule that was left alone looks the same as one that a player chose.
    may_be_unset = {name for name, rule in rules.items() if rule.default is None}
    for game_type in GAME_TYPES.values():
        if others := game_type.house_defaults.keys() - may_be_unset:
            raise TypeError(
                f"{game_type.name} has defaults for {others}: declare them with a default of None"
            )
    return rules


HOUSE_RULES = _declarations()
