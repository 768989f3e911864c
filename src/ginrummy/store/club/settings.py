"""The club's settings, notice and presets. Every process reads them again after a change."""

import secrets
from collections.abc import Mapping

from sqlalchemy import Connection, delete, insert, select, update

from ginrummy.accounts.player import PlayerId
from ginrummy.club.settings import Club, Notice
from ginrummy.errors import ConflictError, NotFoundError, quote
from ginrummy.messages import Message
from ginrummy.rules.units import Json
from ginrummy.store.accounts.players import announce_to_processes
from ginrummy.store.accounts.presets import is_same_name
from ginrummy.store.club.log import log_act
from ginrummy.store.schema import club, club_presets

MAX_CLUB_PRESETS = 12


def load_club(connection: Connection) -> Club:
    row = connection.execute(select(club)).one()
    notice = Notice(row.notice, row.notice_posted_at, row.notice_ends_at) if row.notice else None
    return Club(row.name, row.colour, row.welcome, row.members_only, notice, _presets(connection))


def _presets(connection: Connection) -> list[Json]:
    query = select(club_presets.c.id, club_presets.c.name, club_presets.c.terms)
    oldest_first = query.order_by(club_presets.c.created_at, club_presets.c.id)
    return [row._asdict() for row in connection.execute(oldest_first)]


def change_club(
    connection: Connection, actor_id: PlayerId, wanted: Mapping[str, str | bool | None], at_ms: int
) -> None:
    """`wanted` has any of `name`, `colour`, `welcome` and `members_only`. Only real changes are logged."""
    before = load_club(connection)
    for name, value in wanted.items():
        if value == getattr(before, name):
            continue
        connection.execute(update(club), {name: value})
        act = f"{name.replace('_', '-')}.{'set' if value else 'unset'}"
        log_act(connection, actor_id, act, at_ms, note=value if isinstance(value, str) else "")
        announce_to_processes(connection)


def post_notice(connection: Connection, actor_id: PlayerId, notice: Notice) -> None:
    row = {"notice": notice.text, "notice_posted_at": notice.posted_at, "notice_ends_at": notice.ends_at}
    connection.execute(update(club), row)
    log_act(connection, actor_id, "notice.set", notice.posted_at, note=notice.text)
    announce_to_processes(connection)


def remove_notice(connection: Connection, actor_id: PlayerId, at_ms: int) -> None:
    if connection.execute(update(club).where(club.c.notice.is_not(None)).values(notice=None)).rowcount:
        log_act(connection, actor_id, "notice.unset", at_ms)
        announce_to_processes(connection)


def add_club_preset(connection: Connection, actor_id: PlayerId, name: str, terms: Json, at_ms: int) -> None:
    """Adding the same rules under the same name again changes nothing, so a request can be repeated."""
    presets = _presets(connection)
    if namesake := next((each for each in presets if is_same_name(each["name"], name)), None):
        if namesake["terms"] == terms:
            return
        raise ConflictError("preset-name-taken", Message("club.preset.taken", name=quote(namesake["name"])))
    if len(presets) >= MAX_CLUB_PRESETS:
        raise ConflictError("too-many-presets", Message("club.preset.too-many", limit=MAX_CLUB_PRESETS))
    row = {"id": secrets.token_hex(8), "name": name, "terms": terms, "created_at": at_ms}
    connection.execute(insert(club_presets), row)
    log_act(connection, actor_id, "preset.added", at_ms, note=name)
    announce_to_processes(connection)


def remove_club_preset(connection: Connection, actor_id: PlayerId, preset_id: str, at_ms: int) -> None:
    preset = next((each for each in _presets(connection) if each["id"] == preset_id), None)
    if preset is None:
        raise NotFoundError("no-such-preset", Message("club.preset.not-found"))
    connection.execute(delete(club_presets).where(club_presets.c.id == preset_id))
    log_act(connection, actor_id, "preset.removed", at_ms, note=preset["name"])
    announce_to_processes(connection)
