"""What changed at a table since a socket was last sent it. Cards come only from messages and a `TurnView`."""

from functools import cache
from typing import Any

from msgspec import UNSET, Struct, UnsetType, field
from msgspec.structs import astuple

from ginrummy.cards.card import codes
from ginrummy.room.table.message import TableJson
from ginrummy.room.table.position import aids_json
from ginrummy.room.table.serialize import clock_json, time_limit_json
from ginrummy.room.table.snapshot import Snapshot
from ginrummy.rules.view import SPECTATOR, TurnView

# Lists whose items stay in their places, and so are compared one by one. The chat's slide along.
_FIXED_LISTS = ("seats", "columns")


class ChangesJson(Struct, omit_defaults=True):
    """Each key of `set` and `add`, and each item of `drop`, is a path such as `seats.1.online`."""

    seq: int
    set: dict[str, Any]
    add: dict[str, Any] = field(default_factory=dict)
    drop: list[str] = field(default_factory=list)
    ack: int | UnsetType = UNSET


class TableChanges:
    """Turns one socket's snapshots, in the order that they leave, into a whole table and then its changes."""

    __slots__ = ("_last", "_last_turn")

    def __init__(self) -> None:
        self._last: Snapshot | None = None
        self._last_turn: TurnView | None = None

    def message_for(self, new: Snapshot) -> TableJson | ChangesJson:
        old, was = self._last, self._last_turn
        self._last, self._last_turn = new, None
        if old is None:
            return new.whole()
        if not _only_moves_between(old, new):
            changes = ChangesJson(new.table.seq, {}, ack=new.ack)
            _compare(changes, "", old.whole(), new.whole())
            return changes
        seat = SPECTATOR if new.base.view.seat is None else new.base.view.seat
        self._last_turn = TurnView.of(new.table.game, seat)
        return _changes_by_moves(was or TurnView.of(old.table.game, seat), self._last_turn, new)


def _only_moves_between(old: Snapshot, new: Snapshot) -> bool:
    """An offer to pause has a time in it, and in a game by days a `ready` changes the shuffle."""
    table = new.table
    return new.base is old.base and table.shuffle is old.table.shuffle and table.pauses.offered_by is None


def _changes_by_moves(was: TurnView, now: TurnView, new: Snapshot) -> ChangesJson:
    """Most changes are these, so they are found without writing either message.

    It looks at the parts that `later_in_the_deal` does.
    """
    table, base = new.table, new.base
    changed: dict[str, Any] = {"clock": clock_json(table, table.awaited(), new.clock_ms, new.timings)}
    added = {}
    if moves := now.moves[len(was.moves) :]:
        added["view.moves"] = [played.text for played in moves]
    if now.pile != was.pile:
        if was.pile and now.pile[:-1] == was.pile:
            added["view.pile"] = [str(now.pile[-1])]
        else:
            changed["view.pile"] = codes(now.pile)
    # The counts for each discard also depend on whether the last card was drawn or taken.
    if now.hand.mask != was.hand.mask or now.discards != was.discards:
        changed["view.hand"], changed["aids"] = now.hand.codes(), aids_json(now)
    if now.legal is not was.legal and now.legal != was.legal:
        changed["view.legal"] = [move.text for move in now.legal]
    if now.turn != was.turn:
        changed["view.turn"] = now.turn
    if now.stock != was.stock:
        changed["view.stock"] = now.stock
    if now.phase != was.phase:
        changed["deal.phase"] = now.phase
    if now.stock_is_out != was.stock_is_out:
        changed["deal.stock_is_out"] = now.stock_is_out
    if now.hand_sizes != was.hand_sizes:
        changed["deal.hand_sizes"] = now.hand_sizes
    if now.drawn != was.drawn:
        changed["deal.drawn"] = str(now.drawn) if now.drawn else None
    if now.resign_cost != was.resign_cost:
        changed["stakes.resign_cost"] = now.resign_cost
    if base.time_limit:
        changed["time_limit"] = time_limit_json(table, new.clock_ms)
    return ChangesJson(table.seq, changed, added, ack=new.ack)


@cache
def _paths(prefix: str, kind: type[Struct]) -> tuple[str | None, ...]:
    """None for `seq` and `ack`, which a change carries beside its paths."""
    paths = (prefix + name for name in kind.__struct_fields__)
    return tuple(None if path in ChangesJson.__struct_fields__ else path for path in paths)


def _compare(changes: ChangesJson, prefix: str, old: Struct, new: Struct) -> None:
    for path, was, now in zip(_paths(prefix, type(new)), astuple(old), astuple(new), strict=True):
        # Most parts are shared with the last message, so they are not looked into, however long they are.
        if was is not now and path and was != now:
            _note(changes, path, was, now)


def _note(changes: ChangesJson, path: str, old: Any, new: Any) -> None:
    kind = type(new)
    if new is UNSET:
        changes.drop.append(path)
    elif kind is not type(old):
        changes.set[path] = new
    elif kind is list and old and new[: len(old)] == old:
        changes.add[path] = new[len(old) :]
    elif isinstance(new, Struct):
        _compare(changes, f"{path}.", old, new)
    elif path in _FIXED_LISTS:
        for place, (was, now) in enumerate(zip(old, new, strict=True)):
            if was != now:
                _note(changes, f"{path}.{place}", was, now)
    else:
        changes.set[path] = new
