"""Who this browser is now, for a page that was served to nobody."""

from fastapi import APIRouter

from ginrummy.web.api.responses import JsonReply
from ginrummy.web.middleware.auth import Visitor

router = APIRouter()


@router.get("/visitor")
async def who(visitor: Visitor) -> JsonReply:
    """Unlike the API's `/me`, being nobody is no error here."""
    return JsonReply({"player": visitor and visitor.as_json()})
