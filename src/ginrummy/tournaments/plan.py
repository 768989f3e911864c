"""What a director decides before anyone enters."""

import unicodedata
from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from ginrummy.accounts.text import one_line
from ginrummy.durations import DAY_MS, HOUR_MS, MINUTE_MS
from ginrummy.errors import IllegalError, MalformedError
from ginrummy.messages import Message
from ginrummy.room.table.setup import ClockName
from ginrummy.rules import Terms
from ginrummy.rules.terms import chosen_terms
from ginrummy.rules.units import Json, Pence
from ginrummy.tournaments.pairing.swiss import MAX_ENTRANTS

Format: TypeAlias = Literal["swiss", "round-robin", "knockout", "ladder"]
Cards: TypeAlias = Literal["screen", "real"]

GRACE_MS = 5 * MINUTE_MS
MAX_NAME_LENGTH = 60
MAX_SWISS_ROUNDS = 20
# That is 2,016 games.
MAX_IN_A_ROUND_ROBIN = 64

_MARGIN_LIMIT_WITHOUT_A_TARGET = 100
_MAX_AHEAD_MS = 366 * DAY_MS
# A start "now" is a little in the past by the time that a form is sent.
_MAX_BEHIND_MS = HOUR_MS


class Plan(Struct, frozen=True):
    """It is stored, so a new field needs a default."""

    name: str
    format: Format
    terms: Json
    cards: Cards = "screen"
    clock: ClockName = "relaxed"
    rated: bool = False
    listed: bool = False
    # For a Swiss.
    rounds: int | None = None
    # A time of day, which downtime does not put off.
    starts_at_ms: int | None = None
    break_ms: int | None = None
    round_ms: int | None = None
    grace_ms: int = GRACE_MS
    fee: Pence = 0
    shares: tuple[int, ...] = (100,)
    # Whether bots' accounts may enter. It never changes, so a person who enters has chosen to meet them.
    bots: bool = False

    @property
    def max_entrants(self) -> int:
        return MAX_IN_A_ROUND_ROBIN if self.format == "round-robin" else MAX_ENTRANTS

    @property
    def margin_limit(self) -> int:
        terms = Terms.from_json(self.terms)
        return terms.target if terms.game_type.has_target else _MARGIN_LIMIT_WITHOUT_A_TARGET


def checked(plan: Plan) -> Plan:
    """The plan with its name tidied and its terms in full. Raises if its parts contradict each other."""
    name, terms = read_name(plan.name, MAX_NAME_LENGTH), chosen_terms(plan.terms)
    if terms.stake:
        raise IllegalError("bad-stake", Message("tournament.no-stake"))
    if terms.game_type.open_ended:
        raise IllegalError("bad-terms", Message("tournament.needs-an-end", game=terms.game_type.label))
    if contradiction := _contradiction(plan):
        raise IllegalError("bad-options", contradiction)
    return replace(
        plan, name=name, terms=terms.as_json(), rounds=plan.rounds if plan.format == "swiss" else None
    )


def _contradiction(plan: Plan) -> Message | None:
    if plan.format == "swiss" and not 1 <= (plan.rounds or 0) <= MAX_SWISS_ROUNDS:
        return Message("tournament.swiss-needs-rounds", limit=MAX_SWISS_ROUNDS)
    if plan.format == "ladder" and plan.fee:
        return Message("tournament.no-fee-on-a-ladder")
    if plan.format == "ladder" and (plan.starts_at_ms, plan.break_ms) != (None, None):
        return Message("tournament.ladder-has-no-rounds")
    if plan.rated and plan.cards == "real":
        return Message("tournament.real-cards-unrated")
    if plan.bots and plan.cards == "real":
        return Message("tournament.real-cards-no-bots")
    if sum(plan.shares) != 100:
        return Message("tournament.shares-add-up", total=sum(plan.shares))
    return None


def require_start_in_reach(starts_at_ms: int | None, at_ms: int) -> None:
    if starts_at_ms is not None and not -_MAX_BEHIND_MS <= starts_at_ms - at_ms <= _MAX_AHEAD_MS:
        raise IllegalError("bad-start", Message("tournament.bad-start"))


def read_name(text: str, max_length: int) -> str:
    name = unicodedata.normalize("NFC", one_line(text))
    if not name:
        raise MalformedError("bad-name", Message("tournament.name-needed"))
    if len(name) > max_length:
        raise MalformedError("long-name", Message("name.too-long", limit=max_length))
    return name
