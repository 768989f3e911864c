"""Everything about a table that is fixed when it opens."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Literal, Self, TypeAlias

from ginrummy.accounts.player import PlayerId
from ginrummy.errors import IllegalError
from ginrummy.rules import Terms
from ginrummy.rules.rake import rake_on
from ginrummy.rules.units import Json

ClockName: TypeAlias = Literal["untimed", "relaxed", "fast"]


@dataclass(frozen=True, slots=True)
class Setup:
    terms: Terms
    rake_percent: Decimal
    private: bool = False
    clock: ClockName = "untimed"
    rated: bool = False
    help: bool = False
    rematch_of: str | None = None
    reserved_for: PlayerId | None = None

    def __post_init__(self) -> None:
        if self.help and (self.rated or self.terms.stake):
            raise IllegalError("bad-options", "Help is only for unrated games with no stake.")

    @classmethod
    def from_json(cls, data: Json) -> Self:
        return cls(
            Terms.from_json(data["terms"]),
            Decimal(data["rake_percent"]),
            **data["options"],
            rematch_of=data["rematch_of"],
            reserved_for=data["reserved_for"],
        )

    def as_json(self) -> Json:
        return {
            "terms": self.terms.as_json(),
            "rake_percent": str(self.rake_percent),
            "options": self.options(),
            "rematch_of": self.rematch_of,
            "reserved_for": self.reserved_for,
        }

    @property
    def by_invitation(self) -> bool:
        return self.private and not self.rematch_of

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
