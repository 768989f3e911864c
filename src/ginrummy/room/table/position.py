"""The game's part of a table message. It is given a `TableView`, so it has no hidden card to leak."""

from collections.abc import Sequence
from functools import cache, lru_cache

from ginrummy.cards import CardSet
from ginrummy.cards.card import codes, mask_codes, mask_value
from ginrummy.room.table.columns import columns_json
from ginrummy.room.table.message import (
    AidsJson,
    ColumnJson,
    DealJson,
    LayoffJson,
    LayoutJson,
    LineJson,
    PositionJson,
    SheetRowJson,
    ShowdownJson,
    ShownHandJson,
    ViewJson,
)
from ginrummy.rules import Layout, Showdown, View
from ginrummy.rules.layout import knock_layouts, solve_mask
from ginrummy.rules.scoring.lines import extra_boxes
from ginrummy.rules.shuffle import Cut
from ginrummy.rules.units import Json, by_seat
from ginrummy.rules.view import SPECTATOR, TableView, TurnView

# There are only a few hundred melds.
_meld_codes = cache(mask_codes)


def position_json(seen: TableView, cut: Cut = (), earlier: PositionJson | None = None) -> PositionJson:
    """`earlier` is any earlier position of this game. What cannot have changed since is taken from it."""
    lines = [LineJson(line.key, line.label, line.points) for line in seen.pad.lines]
    view, columns = seen.view, _columns(seen) if seen.pad.columns else []
    if view is None or seen.turn_view is None:
        return PositionJson(_view_before_the_deal(seen), None, None, None, [], lines, columns)
    rows = earlier.sheet if earlier else []
    showdown = earlier.showdown if earlier and len(rows) == len(seen.sheet) else None
    return PositionJson(
        view=_view(view, earlier.view.terms if earlier else view.terms.as_json()),
        deal=_deal(seen, seen.turn_view, cut),
        aids=None if view.turn is None or view.seat == SPECTATOR else aids_json(seen.turn_view),
        showdown=showdown or (_showdown(seen, view, seen.showdown) if seen.showdown else None),
        sheet=[*rows, *_sheet_rows(seen, len(rows))],
        lines=lines,
        columns=columns,
    )


def _deal(seen: TableView, now: TurnView, cut: Cut) -> DealJson:
    index = len(seen.sheet) - 1
    return DealJson(
        index=index,
        over=now.turn is None,
        phase=now.phase,
        stock_is_out=now.stock_is_out,
        hand_sizes=now.hand_sizes,
        drawn=str(now.drawn) if now.drawn else None,
        doubled=seen.doubled,
        cut=[] if index else [codes(cards) for cards in cut],
    )


def layout_json(layout: Layout) -> LayoutJson:
    return LayoutJson(**layout.as_json())


def _sheet_rows(seen: TableView, first: int) -> list[SheetRowJson]:
    return [
        SheetRowJson(outcome, winner, points, dealer)
        for (outcome, winner, points), dealer in seen.sheet[first:]
        if outcome
    ]


def _columns(seen: TableView) -> list[ColumnJson]:
    scored = [index for index, (score, _) in enumerate(seen.sheet) if score.winner is not None]
    return columns_json(seen.pad, scored)


def _view(view: View, terms: Json) -> ViewJson:
    """The same JSON as `View.as_json`, which a test holds."""
    return ViewJson(
        terms=terms,
        score=view.score,
        deals_won=view.deals_won,
        seat=None if view.seat == SPECTATOR else view.seat,
        dealer=view.dealer,
        turn=view.turn,
        knock_limit=view.knock_limit,
        upcard=str(view.upcard) if view.upcard else None,
        pile=codes(view.pile),
        stock=view.stock,
        hand=view.hand.codes(),
        moves=[played.text for played in view.moves],
        legal=[move.text for move in view.legal],
    )


def _view_before_the_deal(seen: TableView) -> ViewJson:
    pad, seat = seen.pad, None if seen.seat == SPECTATOR else seen.seat
    unset = dict.fromkeys(("dealer", "turn", "knock_limit", "upcard"))
    return ViewJson(
        pad.terms.as_json(),
        pad.score,
        pad.deals_won,
        seat,
        **unset,
        pile=[],
        stock=0,
        hand=[],
        moves=[],
        legal=[],
    )


def aids_json(now: TurnView) -> AidsJson:
    """The counting that the browser leaves to the server, since it holds no rules."""
    best = _best_layout(now.hand.mask)
    aids = AidsJson(best.deadwood, best.melds, best.unmatched, after={}, layouts={})
    if now.discards:
        aids.after = dict(zip(codes(now.discards), now.discards.values(), strict=True))
        aids.layouts = {
            str(move.card): _knock_layouts(now.hand.minus(move.card).mask, now.layout_limit)
            for move in now.legal
            if move.verb == "knock" and move.card
        }
    return aids


# A move changes one hand, but both seats are sent theirs. This holds a few thousand tables' hands.
@lru_cache(maxsize=8192)
def _best_layout(hand_mask: int) -> LayoutJson:
    melds, unmatched = solve_mask(hand_mask)
    return LayoutJson(mask_value(unmatched), [*map(_meld_codes, melds)], mask_codes(unmatched))


# Asked again when the knock's changes are found, and at each turn that a player holds it back.
@lru_cache(maxsize=2048)
def _knock_layouts(kept_mask: int, limit: int) -> Sequence[LayoutJson]:
    return [layout_json(layout) for layout in knock_layouts(CardSet.from_mask(kept_mask), limit)]


def _showdown(seen: TableView, view: View, shown: Showdown) -> ShowdownJson:
    knock, (score, _) = view.moves[-1], seen.sheet[-1]
    layoffs = [LayoffJson(str(card), onto) for card, onto in shown.layoffs]
    return ShowdownJson(
        **score.as_json(),
        knocker=knock.seat,
        bonus=shown.bonus,
        doubled=seen.doubled,
        discard=str(knock.move.card) if knock.move.card else None,
        hands=by_seat(
            knock.seat,
            ShownHandJson(**shown.knocker.as_json(), layoffs=[]),
            ShownHandJson(**shown.defender.as_json(), layoffs=layoffs),
        ),
        extra_boxes=extra_boxes(seen.pad.wins[-1], view.terms),
    )
