"""The replies' shapes, for the OpenAPI description. Replies are not passed through them; a test compares."""

from typing import Any

from pydantic import BaseModel, Field

from ginrummy.room.table.state import Status

Details = dict[str, Any]


class ViewShape(BaseModel):
    """What one seat may know. The deal's keys are null or empty before the first deal."""

    terms: Details
    score: list[int]
    deals_won: list[int]
    seat: int | None = Field(description="Null for a spectator.")
    dealer: int | None
    turn: int | None
    knock_limit: int | None
    upcard: str | None = Field(description="The deal's first.")
    pile: list[str] = Field(description="The open pile, ending with its top card.")
    stock: int
    hand: list[str]
    moves: list[str] = Field(description="This deal's public history, each move after its seat.")
    legal: list[str] = Field(description="Every move open to this seat, without declared layouts.")


class ResultShape(BaseModel):
    winner: int | None
    totals: list[int]
    payout: list[int] = Field(
        description="Pence that each seat takes from the table, its own stake included."
    )
    rake: int


class TableShape(BaseModel):
    id: str
    seq: int = Field(description="Grows with every event of the game, and never with chat or presence.")
    status: Status
    view: ViewShape
    result: ResultShape | None
    end: Details | None = Field(description="Who ended the game early, and how.")
    seats: list[Details | None]
    options: Details
    deal: Details | None = Field(
        description="The deal's number, the hands' sizes, the card just drawn, the cut."
    )
    aids: Details | None = Field(description="The hand's melds, and what each discard would leave.")
    showdown: Details | None
    sheet: list[Details] = Field(description="Each finished deal.")
    lines: list[Details] = Field(description="The parts of each seat's total.")
    stakes: Details | None
    clock: Details | None
    shuffle: Details = Field(description="The next deck's commitment, and the last one's proof.")
    chat: list[Details]
    rematch: Details | None
