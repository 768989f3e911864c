"""The lessons as tables for the board. A page gets its whole script, so it needs no seat in the room."""

from functools import cache
from itertools import count

from ginrummy.cards.card import codes
from ginrummy.coach.knowledge import Knowledge
from ginrummy.coach.lessons.first_game import PUPIL, play_first_game
from ginrummy.coach.lessons.positions import Position, positions_for
from ginrummy.messages import Catalogue, Message
from ginrummy.room.table.show import show_game
from ginrummy.rules import Game
from ginrummy.rules.units import Json, Seat, by_seat

_SEAT = {"id": "", "bot": None, "guest": False, "rating": None, "online": True, "ready": False, "timeouts": 0}
_NO_ROOM: Json = {
    **dict.fromkeys(("end", "stakes", "clock", "rematch")),
    "options": {"private": True, "clock": "untimed", "rated": False, "help": True},
    "shuffle": {"next": None, "last": None},
    "chat": [],
}


def _table(catalogue: Catalogue, game: Game, seat: Seat, seq: int, legal: list[str] | None = None) -> Json:
    shown = show_game(game, seat)
    if legal is not None:
        shown["view"]["legal"] = legal
    you, opponent = catalogue.render(Message("lesson.you")), catalogue.render(Message("lesson.opponent"))
    return {
        "id": "lesson",
        "seq": seq,
        "status": "finished" if game.result else "playing",
        **shown,
        "result": game.result and game.result.as_json(),
        "seats": by_seat(seat, _SEAT | {"name": you}, _SEAT | {"name": opponent}),
        **_NO_ROOM,
    }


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
