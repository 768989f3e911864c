"""What requests and socket messages may hold."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

from ginrummy.room.table.setup import ClockName

TermsJson = Annotated[
    dict[str, Any],
    Field(
        default_factory=dict,
        description="Any of variant, game, target, stake, buy_in and house.",
        examples=[{"variant": "oklahoma", "game": "match", "target": 100}],
    ),
]


Exclusive = Annotated[
    bool, Field(description="Withdraw this offer if the caller gets another game against a person first.")
]
Key = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,32}$", description="Random, and new for each request.")]
SeatNumber = Annotated[int, Field(ge=0, le=1)]


class Body(BaseModel):
    """An unknown key or a value of the wrong type is refused, never guessed at."""

    model_config = ConfigDict(extra="forbid", strict=True)


class Quote(Body):
    terms: TermsJson


class QuickMatch(Quote):
    clock: ClockName = "relaxed"
    rated: bool = False
    exclusive: Exclusive = False


class NewTable(Quote):
    opponent: str = Field("open", description="open, invite, bot:NAME or player:ID.", examples=["bot:club"])
    clock: ClockName = "untimed"
    rated: bool = False
    help: bool | None = Field(
        None, description="Allow the coach. On by default against a bot, with no stake."
    )
    exclusive: Exclusive = False


class Rematch(BaseModel):
    """Other keys are ignored, since version 0.1.0 took any body here."""

    model_config = ConfigDict(strict=True)
    exclusive: Exclusive = False


class SentMove(Body):
    seq: int = Field(ge=0, le=2**53, description="The seq of the newest table that you have seen.")
    move: str = Field(examples=["draw", "discard 7H", "ready"])


class ChatLine(Body):
    text: str
