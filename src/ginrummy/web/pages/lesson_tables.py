"""The lessons as tables for the board. A page gets its whole script, so it needs no seat in the room."""

from functools import cache
from itertools import count

import msgspec
from msgspec.structs import asdict

from ginrummy.accounts.emblems import emblem_of
from ginrummy.cards.card import codes
from ginrummy.coach.knowledge import Knowledge
from ginrummy.coach.lessons.first_game import PUPIL, play_first_game
from ginrummy.coach.lessons.positions import Position, positions_for
from ginrummy.messages import Catalogue, Message
from ginrummy.room.table.message import OptionsJson, ResultJson, SeatJson, ShuffleJson, TableJson
from ginrummy.room.table.position import position_json
from ginrummy.rules import Game
from ginrummy.rules.units import Json, Seat, by_seat
from ginrummy.rules.view import TableView

_EMBLEMS = (emblem_of("acorn", "rust"), emblem_of("owl", "blue"))


def unseated_table(catalogue: Catalogue, seen: TableView, seq: int, legal: list[str] | None = None) -> Json:
    """A table message for a game that is not in the room. `legal` replaces the moves that it offers."""
    position = position_json(seen)
    if legal is not None:
        position.view.legal = legal
    names = catalogue.render(Message("lesson.you")), catalogue.render(Message("lesson.opponent"))
    you, opponent = (
        SeatJson("", name, None, False, None, emblem, True, False, 0, None, False)
        for name, emblem in zip(names, _EMBLEMS, strict=True)
    )
    table = TableJson(
        **asdict(position),
        id="lesson",
        seq=seq,
        status="finished" if seen.pad.result else "playing",
        result=ResultJson(**seen.pad.result.as_json()) if seen.pad.result else None,
        end=None,
        seats=by_seat(seen.seat, you, opponent),
        options=OptionsJson(private=True, clock="untimed", rated=False, help=True),
        stakes=None,
        clock=None,
        shuffle=ShuffleJson(None, None),
        chat=[],
        rematch=None,
        can_leave=False,
    )
    plain: Json = msgspec.to_builtins(table)
    return plain


def _table(catalogue: Catalogue, game: Game, seat: Seat, seq: int, legal: list[str] | None = None) -> Json:
    return unseated_table(catalogue, TableView.of(game, seat), seq, legal)


@cache
def first_game_script(catalogue: Catalogue) -> list[Json]:
    """Each step with the tables that lead up to it. Only the last of them offers any moves."""
    seqs, script = count(), []
    for step, say, hint, (*on_the_way, game) in play_first_game():
        legal = {None: [], "ready": ["ready"]}.get(step.move)
        tables = [_table(catalogue, each, PUPIL, next(seqs), []) for each in on_the_way]
        tables.append(_table(catalogue, game, PUPIL, next(seqs), legal))
        words = {"say": catalogue.render(say), "hint": catalogue.render(hint) if hint else ""}
        script.append({**words, "move": step.move, "point": step.point.split(), "tables": tables})
    return script


def _puzzle(catalogue: Catalogue, position: Position, number: int) -> Json:
    game = position.game()
    assert game.turn is not None
    known = Knowledge.of(game.view(game.turn))
    seen = {
        "lesson.they-took": known.they_hold,
        "lesson.they-threw": known.they_threw,
        "lesson.you-threw": known.you_threw,
    }
    # A draw is not played out: a lucky or unlucky card would distract from the choice.
    after = game if position.best == "draw" else game.play(position.best)
    return {
        "table": _table(catalogue, game, game.turn, 2 * number),
        "solved": _table(catalogue, after, game.turn, 2 * number + 1, []),
        "seen": catalogue.paragraph(Message(key, cards=codes(cards)) for key, cards in seen.items() if cards),
        "best": position.best,
        "why": catalogue.render(position.why),
        "losses": position.losses,
    }


@cache
def practice_script(catalogue: Catalogue, lesson: int) -> list[Json]:
    return [_puzzle(catalogue, position, number) for number, position in enumerate(positions_for(lesson))]
