"""The table of docs/api.md: the game, with the seats, stakes, clock and shuffle around it."""

from collections.abc import Sequence

from ginrummy.cards.card import codes
from ginrummy.room.clocks import Timings, allowance_ms, bot_to_move, claim_due_ms
from ginrummy.room.player import Player
from ginrummy.room.show import public_play, seat_play, show_score
from ginrummy.room.storage import Surroundings
from ginrummy.room.table import Table
from ginrummy.rules import Game
from ginrummy.rules.layout import solved_json
from ginrummy.rules.shuffle import commitment_to
from ginrummy.rules.units import Json, Seat


class TableShower:
    """Shows one table, and keeps the parts that a move leaves alone. Its messages share those parts."""

    __slots__ = ("_layouts", "_public", "_seq", "_stage", "_stakes", "_standing")

    def __init__(self) -> None:
        self._seq = -1
        self._public: Json = {}
        self._stage: object = None
        self._standing: Json = {}
        self._stakes: dict[Seat | None, Json | None] = {}
        self._layouts: list[tuple[int, Json | None]] = [(0, None), (0, None)]

    def show(
        self,
        table: Table,
        around: Surroundings,
        seat: Seat | None,
        online: Sequence[bool],
        clock_ms: int,
        timings: Timings,
    ) -> Json:
        game = table.game
        in_deal = table.turn is not None
        if table.seq != self._seq:
            self._seq, self._public = table.seq, public_play(game)
            if len(table.dealt) == 1:
                self._public["deal"]["cut"] = [codes(cards) for cards in table.cut]
        # During a deal, these are all that the standing parts follow from.
        stage = (table.dealt if in_deal else table.seq, table.timeouts, around.seats, online)
        if stage != self._stage:
            self._stage, self._standing, self._stakes = stage, _standing(table, around, online), {}
        # In Purse Play the cost of resigning depends on the hand.
        if seat not in self._stakes or table.setup.terms.game == "purse":
            self._stakes[seat] = _stakes(table, seat)
        play = seat_play(self._public, game, seat, self._layout(game, seat) if in_deal else None)
        if not in_deal and seat is not None and table.owes_ready(seat):
            play["view"]["legal"] = ["ready"]
        return {
            **self._standing,
            **play,
            "seq": table.seq,
            "stakes": self._stakes[seat],
            "clock": _clock(table, clock_ms, timings),
            "chat": [] if seat is None else around.chat,
            "rematch": None if seat is None else around.rematch,
        }

    def _layout(self, game: Game, seat: Seat | None) -> Json | None:
        if seat is None:
            return None
        mask = game.deals[-1].hands[seat].mask
        if mask != self._layouts[seat][0]:
            self._layouts[seat] = mask, solved_json(mask)
        return self._layouts[seat][1]


def _standing(table: Table, around: Surroundings, online: Sequence[bool]) -> Json:
    end = table.game.pad.end
    return {
        "id": table.id,
        "status": table.status,
        **show_score(table.game),
        "result": table.result,
        "end": end and end.as_json(),
        "seats": [
            player and _seat(table, each, player, online[each]) for each, player in enumerate(around.seats)
        ],
        "options": table.setup.options(),
        "shuffle": _shuffle(table),
    }


def _seat(table: Table, seat: Seat, player: Player, online: bool) -> Json:
    ready = table.status == "playing" and not table.owes_ready(seat)
    return {**player.as_json(), "online": online, "ready": ready, "timeouts": table.timeouts[seat]}


def _stakes(table: Table, seat: Seat | None) -> Json | None:
    stakes = table.setup.stakes()
    if stakes is None:
        return None
    pad = table.game.pad
    resign_cost = None
    if seat is not None and table.status != "finished":
        resign_cost = pad.purses[seat] - table.game.resign(seat).pad.holdings[seat]
    settlement = pad.last_deal_settlement or pad.final_settlement
    return {
        **stakes,
        "holdings": table.result["payout"] if table.result else pad.holdings,
        "resign_cost": resign_cost,
        "settlement": settlement and settlement.as_json(),
    }


def _clock(table: Table, clock_ms: int, timings: Timings) -> Json | None:
    seats = table.awaited()
    allowed, claim_ms = allowance_ms(table), claim_due_ms(table, timings)
    if not seats or bot_to_move(table) or (allowed is None and claim_ms is None):
        return None
    return {
        "seats": [*seats],
        "allowance_ms": allowed,
        "remaining_ms": allowed and max(0, allowed - max(0, clock_ms - table.wait_began_ms)),
        "claim_in_ms": claim_ms and max(0, claim_ms - clock_ms),
    }


def _shuffle(table: Table) -> Json:
    """A deal's secret is shown only once that deal has ended."""
    in_play = table.game.turn is not None
    ended = len(table.dealt) - in_play
    upcoming = last = None
    if table.status == "playing":
        secret = table.dealt[-1].proof.secret if in_play else table.next_secret
        upcoming = {"deal": ended, "commitment": commitment_to(secret)}
    if ended:
        deck = " ".join(codes(table.game.deals[ended - 1].deck))
        last = {"deal": ended - 1, **table.dealt[ended - 1].proof.as_json(), "deck": deck}
    return {"next": upcoming, "last": last}
