"""Everything about a table that is fixed when it opens. It is stored, so no later version changes it."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Literal, NamedTuple, Self, TypeAlias

from ginrummy.accounts.player import PlayerId, bot_name
from ginrummy.errors import IllegalError
from ginrummy.messages import Message
from ginrummy.room.table.message import OfferKind
from ginrummy.rules import Terms
from ginrummy.rules.rake import rake_on
from ginrummy.rules.units import Json

ClockName: TypeAlias = Literal["untimed", "relaxed", "fast", "days"]


class Allowance(NamedTuple):
    """The time that a timed table gives."""

    turn_ms: int
    between_deals_ms: int
    timeouts_to_forfeit: int


# Version 0.1.0 stored only a clock's name. These are what the names meant then, and must never change.
_ALLOWANCES_OF_0_1_0 = {"relaxed": Allowance(90_000, 90_000, 3), "fast": Allowance(30_000, 40_000, 3)}


class Job(NamedTuple):
    """Work for any process to do once. A job of the same `kind` and `key` is never queued twice."""

    kind: str
    key: str
    data: Json


class DailyTable(NamedTuple):
    """The day whose deals a table has. Its secret is only in the table's log."""

    date: str
    commitment: str
    ends_at_ms: int


@dataclass(frozen=True, slots=True)
class Setup:
    terms: Terms
    rake_percent: Decimal
    private: bool = False
    clock: ClockName = "untimed"
    # None at an untimed table.
    allowance: Allowance | None = None
    rated: bool = False
    help: bool = False
    rematch_of: str | None = None
    reserved_for: PlayerId | None = None
    # What arranged the game, if no player did. Only one table can ever have a given origin.
    origin: str | None = None
    # Queued in the transaction that ends the table, however it ends.
    on_finish: tuple[Job, ...] = ()
    # Whether its host asked for a quick match, and so may be seated at another's table instead.
    quick: bool = False
    # Whether it is withdrawn, while it waits, if its host gets any other game against a person.
    exclusive: bool = False
    # For an arranged game, both counted from when the players are seated. The first is how long they have to
    # come. After the second no new deal starts, and the deal points decide.
    grace_ms: int | None = None
    time_limit_ms: int | None = None
    # The path of the page that its players go back to.
    page: str | None = None
    daily: DailyTable | None = None
    # For an arranged game: whether its players have agreed to meet bots' accounts.
    bots_welcome: bool = False

    def __post_init__(self) -> None:
        if self.help and (self.rated or self.terms.stake):
            raise IllegalError("bad-options", Message("table.help-not-allowed"))

    @classmethod
    def from_json(cls, data: Json) -> Self:
        stored = data.get("allowance")
        return cls(
            Terms.from_json(data["terms"]),
            Decimal(data["rake_percent"]),
            **data["options"],
            allowance=Allowance(**stored) if stored else _ALLOWANCES_OF_0_1_0.get(data["options"]["clock"]),
            rematch_of=data["rematch_of"],
            reserved_for=data["reserved_for"],
            origin=data.get("origin"),
            on_finish=tuple(Job(**job) for job in data.get("on_finish", ())),
            quick=data.get("quick", False),
            exclusive=data.get("exclusive", False),
            grace_ms=data.get("grace_ms"),
            time_limit_ms=data.get("time_limit_ms"),
            page=data.get("page"),
            daily=DailyTable(**data["daily"]) if data.get("daily") else None,
            bots_welcome=data.get("bots_welcome", False),
        )

    def as_json(self) -> Json:
        return {
            "terms": self.terms.as_json(),
            "rake_percent": str(self.rake_percent),
            "options": self.options(),
            "allowance": self.allowance and self.allowance._asdict(),
            "rematch_of": self.rematch_of,
            "reserved_for": self.reserved_for,
            "origin": self.origin,
            "on_finish": [job._asdict() for job in self.on_finish],
            "quick": self.quick,
            "exclusive": self.exclusive,
            "grace_ms": self.grace_ms,
            "time_limit_ms": self.time_limit_ms,
            "page": self.page,
            "daily": self.daily and self.daily._asdict(),
            "bots_welcome": self.bots_welcome,
        }

    @property
    def by_days(self) -> bool:
        """Whether its players are seldom there together, so that no deal waits for a `ready`."""
        return self.clock == "days"

    @property
    def by_invitation(self) -> bool:
        """Whether a player opened it for a friend with a link, or for a bot."""
        return self.private and not self.rematch_of and not self.origin

    @property
    def match_key(self) -> tuple[Terms, ClockName, bool]:
        """What two people must agree on to be paired."""
        return self.terms, self.clock, self.rated

    def suits(self, wanted: "Setup") -> bool:
        """Help needs both players' agreement, and a quick match shows no terms first."""
        return self.match_key == wanted.match_key and not self.help

    def kind(self, opponent: PlayerId | None) -> OfferKind:
        if self.origin:
            return "daily" if self.daily else "arranged"
        if bot_name(opponent):
            return "bot"
        if self.rematch_of:
            return "rematch"
        if self.reserved_for:
            return "challenge"
        if self.private:
            return "invite"
        return "quick" if self.quick else "open"

    def options(self) -> Json:
        return {"private": self.private, "clock": self.clock, "rated": self.rated, "help": self.help}

    def stakes(self) -> Json | None:
        """What a player should know before sitting down."""
        bring = self.terms.bring
        if not bring:
            return None
        return {
            "bring": bring,
            "rake_percent": str(self.rake_percent),
            "most_won": bring - rake_on(bring, self.rake_percent),
            "most_lost": bring,
        }
