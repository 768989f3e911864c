"""A player's own presets: rules saved under a name."""

from fastapi import APIRouter, Request
from pydantic import Field

from ginrummy.accounts.text import one_line
from ginrummy.errors import ConflictError, IllegalError, MalformedError, quote
from ginrummy.messages import Message
from ginrummy.rules.presets import PRESETS, preset_label, rules_of
from ginrummy.rules.terms import chosen_terms
from ginrummy.rules.units import Json
from ginrummy.store.accounts.presets import (
    MAX_PRESET_NAME_LENGTH,
    delete_preset,
    is_same_name,
    presets_of,
    rename_preset,
    save_preset,
)
from ginrummy.web.api.requests import Body, TermsJson
from ginrummy.web.api.responses import JsonReply
from ginrummy.web.language import catalogue_of
from ginrummy.web.middleware.auth import Caller
from ginrummy.web.services import Context

router = APIRouter(tags=["Players"])


class PresetName(Body):
    name: str = Field(examples=["Tuesday night"])


class NamedRules(PresetName):
    terms: TermsJson


class NewPreset(NamedRules):
    replace: bool = Field(False, description="Overwrite the caller's preset of this name, if they have one.")


def validate_preset_name(request: Request, text: str) -> str:
    name = one_line(text)
    if not 1 <= len(name) <= MAX_PRESET_NAME_LENGTH:
        raise MalformedError("bad-name", Message("saved-preset.bad-name", limit=MAX_PRESET_NAME_LENGTH))
    if any(is_same_name(name, catalogue_of(request).render(preset_label(each))) for each in PRESETS):
        raise ConflictError("preset-name-reserved", Message("saved-preset.name-reserved", name=quote(name)))
    return name


def validate_rules(terms: Json) -> Json:
    if terms.get("stake") or terms.get("buy_in"):
        raise IllegalError("bad-stake", Message("saved-preset.has-stake"))
    return rules_of(chosen_terms(terms))


@router.get("/me/presets")
async def list_presets(context: Context, player: Caller) -> JsonReply:
    """The caller's `presets`, oldest first, each with its `id`, `name`, `terms` and `created_at`."""
    return JsonReply({"presets": await context.database.read(presets_of, player.id)})


@router.post("/me/presets")
async def save(context: Context, request: Request, player: Caller, body: NewPreset) -> JsonReply:
    """Save rules under a name. The terms may hold no stake. The reply is the preset."""
    name = validate_preset_name(request, body.name)
    rules, now_ms = validate_rules(body.terms), context.now_ms()
    preset = await context.database.write(save_preset, player.id, name, rules, now_ms, body.replace)
    return JsonReply(preset)


@router.patch("/me/presets/{preset_id}")
async def rename(
    context: Context, request: Request, player: Caller, preset_id: str, body: PresetName
) -> JsonReply:
    """Rename a preset. The reply is the preset."""
    name = validate_preset_name(request, body.name)
    return JsonReply(await context.database.write(rename_preset, player.id, preset_id, name))


@router.delete("/me/presets/{preset_id}")
async def delete(context: Context, player: Caller, preset_id: str) -> JsonReply:
    """Delete a preset. The reply has the `presets` that remain."""
    await context.database.write(delete_preset, player.id, preset_id)
    return await list_presets(context, player)
