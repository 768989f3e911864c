"""API tokens, by which a program plays as a registered player."""

from fastapi import APIRouter, Request
from pydantic import Field

from ginrummy.accounts.text import one_line
from ginrummy.errors import MalformedError
from ginrummy.messages import Message
from ginrummy.store.accounts.api_tokens import api_tokens_of, make_api_token, revoke_api_token
from ginrummy.web.api.requests import Body
from ginrummy.web.api.responses import JsonReply
from ginrummy.web.middleware.auth import Member
from ginrummy.web.middleware.password_checks import confirm_password
from ginrummy.web.services import Context

router = APIRouter(tags=["Players"])

MAX_LABEL_LENGTH = 60


class NewToken(Body):
    label: str = Field(description="What it is for.", examples=["My bot"])
    password: str


def _validate_label(text: str) -> str:
    label = one_line(text)
    if not 1 <= len(label) <= MAX_LABEL_LENGTH:
        raise MalformedError("bad-label", Message("api-token.bad-label", limit=MAX_LABEL_LENGTH))
    return label


@router.get("/me/tokens")
async def list_tokens(context: Context, player: Member) -> JsonReply:
    """The caller's API `tokens`, each with its `id`, `label` and `created_at`."""
    return JsonReply({"tokens": await context.database.read(api_tokens_of, player.id)})


@router.post("/me/tokens")
async def make_token(context: Context, request: Request, player: Member, body: NewToken) -> JsonReply:
    """The reply is the only place where the `token` itself is ever shown."""
    label = _validate_label(body.label)
    checked = await confirm_password(request, player, body.password)
    return JsonReply(await context.database.write(make_api_token, checked, label, context.now_ms()))


@router.delete("/me/tokens/{token_id}")
async def revoke_token(context: Context, player: Member, token_id: str) -> JsonReply:
    """End an API token and close its sockets. The reply has the `tokens` that remain."""
    await context.database.write(revoke_api_token, player.id, token_id)
    await context.sockets.close_revoked(player.id)
    return await list_tokens(context, player)
