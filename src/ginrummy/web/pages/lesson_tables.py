"""The lessons as tables for the board. A page gets its whole script, so it needs no seat in the room."""

from functools import cache
from itertools import count

from ginrummy.coach.lessons.first_game import PUPIL, moments
from ginrummy.coach.lessons.positions import Position, positions_for
from ginrummy.coach.lessons.scene import Scene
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


def _table(game: Game, seat: Seat, seq: int, legal: list[str] | None = None) -> Json:
    shown = show_game(game, seat)
    if legal is not None:
        shown["view"]["legal"] = legal
    return {
        "id": "lesson",
        "seq": seq,
        "status": "finished" if game.result else "playing",
        **shown,
        "result": game.result and game.result.as_json(),
        "seats": by_seat(seat, _SEAT | {"name": "You"}, _SEAT | {"name": "Opponent"}),
        **_NO_ROOM,
    }


@cache
def first_game_script() -> list[Json]:
    """Each step with the tables that lead up to it. Only the last of them offers any moves."""
    seqs, script = count(), []
    for step, (*on_the_way, game) in moments():
        legal = {None: [], "ready": ["ready"]}.get(step.move)
        tables = [_table(each, PUPIL, next(seqs), []) for each in on_the_way]
        tables.append(_table(game, PUPIL, next(seqs), legal))
        words = {"say": step.say, "hint": step.hint}
        script.append({**words, "move": step.move, "point": step.point.split(), "tables": tables})
    return script


def _puzzle(position: Position, number: int) -> Json:
    game = position.game()
    assert game.turn is not None
    scene = Scene(game.view(game.turn))
    seen = {"They took": scene.they_hold, "They threw": scene.they_threw, "You threw": scene.you_threw}
    # After a draw the card would be a distraction: the lesson is the choice, whatever luck it brings.
    after = game if position.best == "draw" else game.play(position.best)
    return {
        "table": _table(game, game.turn, 2 * number),
        "solved": _table(after, game.turn, 2 * number + 1, []),
        "seen": {label: [str(card) for card in cards] for label, cards in seen.items() if cards},
        "best": position.best,
        "why": position.why,
        "losses": position.losses,
    }


@cache
def practice_script(lesson: int) -> list[Json]:
    return [_puzzle(position, number) for number, position in enumerate(positions_for(lesson))]
