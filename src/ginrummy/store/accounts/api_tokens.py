"""Tokens that a player makes for their programs. Unlike a sign-in, each has a label."""

from sqlalchemy import ColumnElement, Connection, and_, delete, select

from ginrummy.accounts.player import PlayerId
from ginrummy.errors import ConflictError, NotFoundError
from ginrummy.messages import Message
from ginrummy.rules.units import Json
from ginrummy.store.accounts.players import announce_to_processes, issue_token, token_digest
from ginrummy.store.accounts.sign_ins import Credentials, require_credentials_current
from ginrummy.store.schema import tokens

MAX_API_TOKENS = 20

_SHOWN = select(tokens.c.id, tokens.c.label, tokens.c.created_at)


def _made_by(player_id: PlayerId) -> ColumnElement[bool]:
    return and_(tokens.c.player_id == player_id, tokens.c.label.is_not(None))


def api_tokens_of(connection: Connection, player_id: PlayerId) -> list[Json]:
    query = _SHOWN.where(_made_by(player_id)).order_by(tokens.c.created_at, tokens.c.id)
    return [row._asdict() for row in connection.execute(query)]


def make_api_token(connection: Connection, checked: Credentials, label: str, at_ms: int) -> Json:
    require_credentials_current(connection, checked)
    if len(api_tokens_of(connection, checked.player_id)) >= MAX_API_TOKENS:
        raise ConflictError("too-many-tokens", Message("api-token.too-many", limit=MAX_API_TOKENS))
    token = issue_token(connection, checked.player_id, at_ms, label)
    row = connection.execute(_SHOWN.where(tokens.c.digest == token_digest(token))).one()
    return {**row._asdict(), "token": token}


def revoke_api_token(connection: Connection, player_id: PlayerId, token_id: str) -> None:
    if token_id not in (each["id"] for each in api_tokens_of(connection, player_id)):
        raise NotFoundError("no-such-token", Message("api-token.not-found"))
    connection.execute(delete(tokens).where(tokens.c.id == token_id))
    announce_to_processes(connection)
