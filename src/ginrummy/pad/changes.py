"""The changes that can be made to a sheet. Each returns a new one, or refuses with the reason."""

from dataclasses import replace

from ginrummy.errors import ConflictError, IllegalError
from ginrummy.messages import Message
from ginrummy.pad.scoring import score_sheet
from ginrummy.pad.sheet import PadDeal, Sheet
from ginrummy.rules.counts import Counts

MAX_DEALS = 300


def add_deal(sheet: Sheet, deal_id: str, counts: Counts) -> Sheet:
    counts.scored(sheet.terms)
    if score_sheet(sheet).pad.over:
        raise IllegalError("game-over", Message("pad.game-over"))
    if len(sheet.deals) >= MAX_DEALS:
        raise ConflictError("pad-full", Message("pad.too-many-deals", limit=MAX_DEALS))
    return replace(sheet, deals=(*sheet.deals, PadDeal(deal_id, counts)))


def correct_deal(sheet: Sheet, deal_id: str, counts: Counts) -> Sheet:
    counts.scored(sheet.terms)
    return _with_in_place_of(sheet, deal_id, PadDeal(deal_id, counts))


def remove_deal(sheet: Sheet, deal_id: str) -> Sheet:
    return _with_in_place_of(sheet, deal_id)


def set_stopped(sheet: Sheet, stopped: bool) -> Sheet:
    if stopped and not sheet.can_stop:
        raise IllegalError("cannot-stop", Message("pad.ends-by-itself", game=sheet.terms.game_type.label))
    return replace(sheet, stopped=stopped)


def next_sheet(sheet: Sheet) -> Sheet:
    """A blank sheet for the same players, rules and stake. The deal passes on as it would within a game."""
    dealer = score_sheet(sheet).next_dealer
    return replace(
        sheet, deals=(), stopped=False, first_dealer=dealer, player_ids=(), names_from=sheet.name_owners
    )


def _with_in_place_of(sheet: Sheet, deal_id: str, *deals: PadDeal) -> Sheet:
    for place, deal in enumerate(sheet.deals):
        if deal.id == deal_id:
            return replace(sheet, deals=(*sheet.deals[:place], *deals, *sheet.deals[place + 1 :]))
    raise ConflictError("no-deal", Message("pad.no-deal"))
