"""Currencies, and amounts as people type them."""

from fastapi import APIRouter, Request

from ginrummy.currency.amounts import AmbiguousAmountError, read_amount
from ginrummy.currency.rates import STERLING
from ginrummy.errors import MalformedError
from ginrummy.web.auth import IDENTIFY
from ginrummy.web.bodies import Body
from ginrummy.web.money import display_of
from ginrummy.web.replies import JsonReply

router = APIRouter(tags=["Money"])


class TypedAmount(Body):
    text: str


@router.post("/amounts", dependencies=[IDENTIFY])
async def amount(request: Request, body: TypedAmount) -> JsonReply:
    """Read a typed amount in the caller's currency and language, as `{"pence", "message", "choices"}`.

    Half-typed text is normal here, so `pence` is null rather than the request refused. `message` then says
    why, or asks a question that any of the texts in `choices` answers.
    """
    display = display_of(request)
    try:
        pence, typed_in = read_amount(body.text, display)
    except MalformedError as error:
        choices = error.choices if isinstance(error, AmbiguousAmountError) else ()
        return JsonReply({"pence": None, "message": error.message, "choices": choices})
    message = ""
    if typed_in != STERLING:
        message = f"Staked as {display.sterling(pence)}."
    elif display.currency != STERLING:
        message = f"About {display.format(pence)}."
    return JsonReply({"pence": pence, "message": message, "choices": []})
