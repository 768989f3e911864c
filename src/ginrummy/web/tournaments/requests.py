"""What requests about a tournament may hold."""

from typing import Annotated, Any

from pydantic import Field

from ginrummy.accounts.player import Player
from ginrummy.durations import DAY_MS
from ginrummy.errors import ForbiddenError, MalformedError
from ginrummy.messages import Message
from ginrummy.room.table.setup import ClockName
from ginrummy.rules.terms import MAX_STAKE_PENCE
from ginrummy.tournaments import scores
from ginrummy.tournaments.plan import GRACE_MS, Cards, Format, Plan
from ginrummy.tournaments.state import Score
from ginrummy.web.api.requests import Body, Key, SeatNumber, TermsJson

MAX_POINTS = 10_000
MAX_SHARES = 50
_MAX_SECONDS = 30 * DAY_MS // 1000

StartsAt = Annotated[int, Field(ge=0, le=2**53, description="Milliseconds since 1970.")]
BreakSeconds = Annotated[int, Field(ge=0, le=_MAX_SECONDS)]
Seconds = Annotated[int, Field(ge=1, le=_MAX_SECONDS)]


def _ms(seconds: int | None) -> int | None:
    return None if seconds is None else seconds * 1000


class SeasonName(Body):
    name: str


class SeasonChoice(Body):
    season: str | None = Field(description="A season's id, or null for none.")


class Weekly(Body):
    time_zone: str = Field(max_length=64, examples=["Europe/London"])


class NewTournament(Body):
    name: str
    format: Format = "swiss"
    rounds: int | None = Field(None, description="For a Swiss. The other formats ignore it.")
    terms: TermsJson
    clock: ClockName = "relaxed"
    cards: Cards = "screen"
    rated: bool = False
    bots: bool = Field(False, description="Whether bots' accounts may enter.")
    starts_at: StartsAt | None = None
    break_seconds: BreakSeconds | None = None
    round_seconds: Seconds | None = None
    grace_seconds: Seconds | None = None
    fee: int = Field(0, ge=0, le=MAX_STAKE_PENCE, description="In pence. Only an organiser can set one.")
    shares: list[Annotated[int, Field(ge=1, le=100)]] = Field([100], max_length=MAX_SHARES)
    listed: bool | None = Field(None, description="By default an organiser's is, and nobody else's can be.")
    season: str | None = Field(None, description="A season's id, from an organiser.")
    weekly: Weekly | None = Field(None, description="From an organiser. It needs `starts_at`.")
    key: Key | None = None

    def plan_of(self, director: Player) -> Plan:
        if self.fee and not director.organiser:
            raise ForbiddenError("not-organiser", Message("tournament.only-organisers-charge"))
        if self.listed and not director.organiser:
            raise ForbiddenError("not-organiser", Message("tournament.only-organisers-list"))
        # A challenge may be accepted days later, when the challenger is nowhere near a screen.
        usual_grace_ms = DAY_MS if self.format == "ladder" else GRACE_MS
        return Plan(
            self.name,
            self.format,
            self.terms,
            self.cards,
            self.clock,
            rated=self.rated,
            bots=self.bots,
            listed=director.organiser if self.listed is None else self.listed,
            rounds=self.rounds,
            starts_at_ms=self.starts_at,
            break_ms=_ms(self.break_seconds),
            round_ms=_ms(self.round_seconds),
            grace_ms=_ms(self.grace_seconds) or usual_grace_ms,
            fee=self.fee,
            shares=tuple(self.shares),
        )


class PlanChange(Body):
    """A key that is left out stays as it is. Null removes a start time, a break or a round's limit."""

    name: str | None = None
    rounds: int | None = None
    starts_at: StartsAt | None = None
    break_seconds: BreakSeconds | None = None
    round_seconds: Seconds | None = None
    grace_seconds: Seconds | None = None

    def changes(self) -> dict[str, Any]:
        needed = {"name": self.name, "rounds": self.rounds, "grace_ms": _ms(self.grace_seconds)}
        removable = (
            ("starts_at", "starts_at_ms", self.starts_at),
            ("break_seconds", "break_ms", _ms(self.break_seconds)),
            ("round_seconds", "round_ms", _ms(self.round_seconds)),
        )
        return {field: value for field, value in needed.items() if value is not None} | {
            field: value for key, field, value in removable if key in self.model_fields_set
        }


class NewEntrant(Body):
    """With neither key, it enters the caller."""

    name: str | None = Field(None, description="A walk-in, from the director.")
    player: str | None = Field(None, description="A member's id, from an organiser.")


class NewRound(Body):
    round: int = Field(ge=1, le=10**6)


class NewChallenge(Body):
    opponent: str = Field(description="An entrant's id.", examples=["e3"])
    challenger: str | None = Field(None, description="The caller, unless the director names another entrant.")


class SentScore(Body):
    points: list[Annotated[int, Field(ge=0, le=MAX_POINTS)]] | None = Field(None, examples=[[104, 61]])
    winner: SeatNumber | None = None
    resigned: SeatNumber | None = None
    absent: list[SeatNumber] = Field([], description="The sides that did not come.")

    def read(self, plan: Plan) -> Score:
        match self.points, self.winner, self.resigned, self.absent:
            case [first, second], winner, None, []:
                return scores.played(plan, (first, second), winner)
            case None, None, int(side), []:
                return scores.resigned(plan, side)
            case [first, second], None, int(side), []:
                return scores.resigned(plan, side, (first, second))
            case None, None, None, [_, *_]:
                return scores.walkover(self.absent)
        raise MalformedError("bad-score", Message("tournament.bad-score"))
