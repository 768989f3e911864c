"""Choosing a language."""

from fastapi import APIRouter
from pydantic import Field

from ginrummy.errors import MalformedError, quote
from ginrummy.messages import Message
from ginrummy.store.accounts.languages import choose_language
from ginrummy.web.api.requests import Body
from ginrummy.web.api.responses import JsonReply
from ginrummy.web.language.choice import keep_in_cookie
from ginrummy.web.language.offered import accepted_tags, first_offered, offered_languages
from ginrummy.web.language.reader import LANGUAGE_COOKIE, LETTERS_COOKIE
from ginrummy.web.middleware.auth import Visitor
from ginrummy.web.services import Context

router = APIRouter(tags=["Players"])


class LanguageChoice(Body):
    language: str | None = Field(description="Null follows Accept-Language again.", examples=["de"])
    own_letters: bool = Field(False, description="Show the language's own court letters, in this browser.")


@router.put("/language")
async def set_language(context: Context, visitor: Visitor, body: LanguageChoice) -> JsonReply:
    """Choose the language of pages and messages. It is kept in a cookie, and with the caller's account."""
    tag = None if body.language is None else _offered_tag(body.language)
    if visitor:
        await context.database.write(choose_language, visitor.id, tag)
    reply = JsonReply({"language": tag})
    keep_in_cookie(reply, LANGUAGE_COOKIE, tag)
    keep_in_cookie(reply, LETTERS_COOKIE, "1" if body.own_letters else None)
    return reply


def _offered_tag(written: str) -> str:
    if language := first_offered(accepted_tags(written)):
        return language.tag
    message = Message("language.unknown", language=quote(written), languages=sorted(offered_languages()))
    raise MalformedError("bad-language", message)
