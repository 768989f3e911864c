"""What a notice says, or None if it is no longer so. It names people and tournaments, and never a card."""

from ginrummy.accounts.player import GUEST_MARK, Player, PlayerId, name_label
from ginrummy.messages import Message
from ginrummy.notices.topics import table_page
from ginrummy.room.table.state import Table
from ginrummy.rules.units import Json, other


def _isolated(name: str) -> str:
    """What `<bdi>` does in a page: a name from right to left cannot reorder the words round it."""
    return name if name.isascii() else f"\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}"


def _player(stored_name: str) -> str | Message:
    mark = GUEST_MARK if stored_name.startswith(GUEST_MARK) else ""
    return name_label(mark + _isolated(stored_name.removeprefix(mark)))


def _is_still_so(topic: str, table: Table, player_id: PlayerId) -> bool:
    seat, pauses = table.seat_of(player_id), table.pauses
    if topic == "challenge":
        return table.status == "waiting"
    if topic == "ended":
        return True
    if table.status != "playing" or seat is None:
        return False
    if topic == "seated":
        return table.setup.by_days or table.awaits_first_deal
    if topic == "pause":
        return other(seat) in (pauses.offered_by, pauses.called_by)
    if topic == "reminder":
        return seat in table.to_act() and table.reminded
    # A bot answers at once, and is never kept waiting.
    return seat in table.to_act() and not table.bot


def about_table(topic: str, table: Table, player_id: PlayerId, opponent: Player) -> Message | None:
    if not _is_still_so(topic, table, player_id):
        return None
    if topic == "challenge" and table.setup.rematch_of:
        topic = "rematch"
    elif topic == "pause" and table.pauses.stopped:
        topic = "play-on"
    return Message(f"push.says.{topic}", name=_player(opponent.name))


def about_closed_challenge(challenger: Player) -> Message:
    return Message("push.says.challenge-closed", name=_player(challenger.name))


def _about_call(call: Json) -> Message:
    tournament, name = _isolated(call["tournament"]["name"]), _player(call["opponent"]["name"])
    if call["kind"] == "ladder":
        return Message("push.says.ladder", tournament=tournament, name=name)
    if not call["round"]:
        return Message("push.says.ladder-game", tournament=tournament, name=name)
    if call["kind"] == "table":
        return Message("push.says.table", tournament=tournament, name=name, round=call["round"])
    number = call["table_number"]
    return Message("push.says.pairing", tournament=tournament, name=name, round=call["round"], number=number)


def about_tournament(page: str, inbox: Json) -> Message | None:
    for call in inbox["tournaments"]:
        if call["url"] == page and call["kind"] in ("table", "pairing", "ladder"):
            return _about_call(call)
    return None


def waiting_pages(inbox: Json) -> list[str]:
    """A page for each thing that asks something of the player, as `inbox/notices.js` counts them."""
    turns = [each for each in inbox["turns"] if not each["seats"][1]["bot"]]
    calls = [each["url"] for each in inbox["tournaments"] if each["kind"] not in ("table", "next-round")]
    return [*(table_page(each["id"]) for each in (*inbox["challenges"], *turns)), *calls]
