"""The sets of rules that a player has saved under names of their own."""

import secrets
import unicodedata

from sqlalchemy import Connection, delete, insert, select, update

from ginrummy.accounts.player import PlayerId
from ginrummy.errors import ConflictError, NotFoundError, quote
from ginrummy.messages import Message
from ginrummy.rules.units import Json
from ginrummy.store.accounts.players import require_player
from ginrummy.store.schema import presets

MAX_PRESETS = 12
MAX_PRESET_NAME_LENGTH = 30


def is_same_name(first: str, second: str) -> bool:
    return len({unicodedata.normalize("NFKC", name).casefold() for name in (first, second)}) == 1


def presets_of(connection: Connection, player_id: PlayerId) -> list[Json]:
    query = select(presets.c.id, presets.c.name, presets.c.terms, presets.c.created_at)
    theirs = query.where(presets.c.player_id == player_id).order_by(presets.c.created_at, presets.c.id)
    return [row._asdict() for row in connection.execute(theirs)]


def save_preset(
    connection: Connection, player_id: PlayerId, name: str, terms: Json, at_ms: int, replace: bool
) -> Json:
    """Saving the same rules under the same name again changes nothing, so a request can be repeated."""
    require_player(connection, player_id)
    saved = presets_of(connection, player_id)
    if namesake := _named(saved, name):
        if not replace and namesake["terms"] != terms:
            raise _name_taken(namesake)
        connection.execute(update(presets).where(presets.c.id == namesake["id"]).values(terms=terms))
        return {**namesake, "terms": terms}
    if len(saved) >= MAX_PRESETS:
        raise ConflictError("too-many-presets", Message("saved-preset.too-many", limit=MAX_PRESETS))
    preset = {"id": secrets.token_hex(8), "name": name, "terms": terms, "created_at": at_ms}
    connection.execute(insert(presets), {**preset, "player_id": player_id})
    return preset


def rename_preset(connection: Connection, player_id: PlayerId, preset_id: str, name: str) -> Json:
    saved = presets_of(connection, player_id)
    preset = _require(saved, preset_id)
    if (namesake := _named(saved, name)) and namesake is not preset:
        raise _name_taken(namesake)
    connection.execute(update(presets).where(presets.c.id == preset_id).values(name=name))
    return {**preset, "name": name}


def delete_preset(connection: Connection, player_id: PlayerId, preset_id: str) -> None:
    _require(presets_of(connection, player_id), preset_id)
    connection.execute(delete(presets).where(presets.c.id == preset_id))


def _named(saved: list[Json], name: str) -> Json | None:
    return next((each for each in saved if is_same_name(each["name"], name)), None)


def _require(saved: list[Json], preset_id: str) -> Json:
    for preset in saved:
        if preset["id"] == preset_id:
            return preset
    raise NotFoundError("no-such-preset", Message("saved-preset.not-found"))


def _name_taken(preset: Json) -> ConflictError:
    return ConflictError("preset-name-taken", Message("saved-preset.name-taken", name=quote(preset["name"])))
