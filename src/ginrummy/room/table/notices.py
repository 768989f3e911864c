"""What a step should tell a player who may not be looking. Each notice is a job, queued with its event."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, TypeAlias

from ginrummy.accounts.player import PlayerId, bot_name
from ginrummy.room.table.setup import Job
from ginrummy.room.table.steps import Step
from ginrummy.rules.units import SEATS, Seat, other

NOTICE_JOB = "table-notice"

# `challenge`: a table is kept for them. `seated`: somebody has sat down at their invitation or challenge.
# The rest come only in a game by days. `pause`: the opponent offers one, or wants to play on.
Topic: TypeAlias = Literal["challenge", "seated", "turn", "reminder", "pause", "ended"]


class Notice(NamedTuple):
    """It holds no card. `seq` is the event that caused it."""

    topic: Topic
    player: PlayerId
    table: str
    seq: int

    def as_job(self) -> Job:
        return Job(NOTICE_JOB, f"{self.table}:{self.seq}:{self.player}", self._asdict())


def notices_of(step: Step) -> list[Notice]:
    """At most one for each person."""
    table, event = step.after, step.event
    told: list[tuple[Topic, PlayerId | None]]
    if event.kind == "open":
        told = [("challenge", table.setup.reserved_for)]
    elif table.setup.by_days:
        told = [(topic, table.players[seat]) for topic, seat in _by_days(step)]
    elif event.kind == "sit" and table.setup.kind(table.players[1]) in ("invite", "challenge"):
        told = [("seated", table.players[0])]
    else:
        return []
    return [
        Notice(topic, player, table.id, event.seq)
        for topic, player in told
        if player and not bot_name(player)
    ]


def _by_days(step: Step) -> Iterator[tuple[Topic, Seat]]:
    before, event, table = step.before, step.event, step.after
    assert before
    # A player needs no notice of what they did themselves.
    by_player = "sent" in event.data or (event.kind == "sit" and not table.setup.origin)
    others = (other(event.seat),) if by_player else SEATS
    newly_to_act = [seat for seat in table.to_act() if seat in others and seat not in before.to_act()]
    if table.result:
        yield from (("ended", seat) for seat in others if table.dealt)
    elif event.kind == "remind":
        yield "reminder", event.seat
    elif event.data.get("action") in ("offer", "call"):
        yield "pause", other(event.seat)
    elif newly_to_act:
        yield "turn", newly_to_act[0]
    elif event.kind == "sit" and by_player and not table.bot:
        yield "seated", 0
