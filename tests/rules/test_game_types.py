"""A game type is one file, and the rest of the program asks it for traits."""

import ast
import re
from pathlib import Path

import pytest

import ginrummy
from ginrummy import Game, Terms, tally
from ginrummy.rules.score_pad import ScorePad, Win
from ginrummy.rules.scoring import GAME_TYPES, GameType
from ginrummy.rules.scoring.classic import Classic
from ginrummy.rules.scoring.lines import leader

SOURCE = Path(ginrummy.__file__).parent
CLASSES = {type(game_type).__name__ for game_type in GAME_TYPES.values()}
# "Classic advice" is the coach's, and no game type.
LABEL = re.compile(rf"\b({'|'.join(str(each.label) for each in GAME_TYPES.values())})\b(?! advice)")
QUOTED_NAME = re.compile(rf"""(?<!name=)(?<!class=)["'`]({"|".join(GAME_TYPES)})["'`]""")
COMMENT = re.compile(r"/\*.*?\*/|^\s*//[^\n]*|\{#.*?#\}", re.DOTALL | re.MULTILINE)
GIN_FOR_SEAT_0 = (
    "AS 2S 3S 4H 4D 4C 9C TC JC KD  5D 6D 7D 8D 6S 7S 8S 9S QH KH  4S"
    " AC 2C 3C 5C 6C 7C 8C QC KC AD 2D 3D 9D TD JD QD AH 2H 3H 5H 6H 7H 8H 9H TH JH 5S TS JS QS KS"
)


def is_name(node):
    return isinstance(node, ast.Constant) and isinstance(node.value, str) and node.value in GAME_TYPES


def asks_which_type(node):
    match node:
        case ast.Compare(left=left, comparators=others):
            return any(map(is_name, (left, *others))) or ast.unparse(left).endswith(
                ("terms.game", "type.name")
            )
        case ast.Tuple(elts=items) | ast.List(elts=items) | ast.Set(elts=items) | ast.Dict(keys=items):
            return any(map(is_name, items))
        case ast.MatchValue(value=value) | ast.Subscript(slice=value) | ast.keyword(arg="game", value=value):
            return is_name(value)
        case ast.Call(func=ast.Name(id="isinstance"), args=[_, kinds]):
            return bool(CLASSES & set(re.findall(r"\w+", ast.unparse(kinds))))
    return isinstance(node, ast.Constant) and isinstance(node.value, str) and bool(LABEL.search(node.value))


def names_in(suffix, text):
    if suffix != ".py":
        code = COMMENT.sub("", text)
        return [found[0] for pattern in (QUOTED_NAME, LABEL) for found in pattern.finditer(code)]
    nodes = list(ast.walk(ast.parse(text)))
    docstrings = {n.value for n in nodes if isinstance(n, ast.Expr) and isinstance(n.value, ast.Constant)}
    return [ast.unparse(node) for node in nodes if node not in docstrings and asks_which_type(node)]


def test_nothing_outside_the_game_types_compares_or_lists_their_names():
    files = [path for suffix in ("py", "js", "html") for path in SOURCE.rglob(f"*.{suffix}")]
    found = {
        path.relative_to(SOURCE).as_posix(): names
        for path in files
        if path.parent != SOURCE / "rules" / "scoring"
        and (names := names_in(path.suffix, path.read_text("utf-8")))
    }
    assert {path.suffix for path in files} == {".py", ".js", ".html"}
    assert found == {}


@pytest.mark.parametrize(
    ("suffix", "text"),
    [
        (".py", 'kind == "purse"'),
        (".py", "table.terms.game != other"),
        (".py", 'kind in ("money", "purse")'),
        (".py", '{"money": 1}.get(kind)'),
        (".py", 'replace(terms, game="match")'),
        (".py", "isinstance(kind, PursePlay)"),
        (".py", 'print("For Money Play.")'),
        (".js", 'if (game === "purse") leave();'),
        (".html", "{% if terms.game == 'classic' %}"),
        (".html", "<h2>First to Knock</h2>"),
    ],
)
def test_the_scan_finds_each_way_of_naming_a_type(suffix, text):
    assert names_in(suffix, text)


@pytest.mark.parametrize("game_type", GAME_TYPES.values(), ids=GAME_TYPES)
def test_each_type_has_its_words_and_a_row_in_the_manual(game_type):
    labels = [line.label_message for line in ScorePad.start(Terms(game=game_type.name)).lines]
    for message in (
        game_type.label,
        game_type.hint,
        game_type.help(Terms().house),
        game_type.ending(50),
        *labels,
    ):
        assert str(message)
    listed = f"\n| `{game_type.name}` |" in (Path(__file__).parents[2] / "docs/rules.md").read_text("utf-8")
    assert listed, f"Add a row for `{game_type.name}` to docs/rules.md"


def test_the_pad_keeps_each_won_deal_with_how_it_was_won():
    terms = Terms.from_json({"target": 500, "house": {"spades_double": True}})
    game = Game.start(terms).deal(GIN_FOR_SEAT_0, dealer=1).play("take").play("knock KD")
    assert game.pad.wins == (Win(0, 2 * (25 + 20), "gin", doubled=True),)


@pytest.mark.parametrize(
    ("game", "paid"), [("purse", [[300], [], [200]]), ("money", [[], [], [500]]), ("match", [[], [], [10]])]
)
def test_the_pad_says_what_each_step_paid(game, paid):
    start = ScorePad.start(Terms(game=game, target=50, stake=10, buy_in=0 if game == "match" else 500))
    first = start.won_by(0, 30)
    steps = [(start, first), (first, first), (first, first.won_by(0, 40))]
    assert [[each.paid for each in after.settlements_since(before)] for before, after in steps] == paid


class BestOfThree(GameType):
    name = "best-of-three"
    has_target = False

    def is_over(self, pad):
        return max(pad.deals_won) == 2

    def winner(self, pad):
        return leader(pad.deals_won)


def test_a_new_type_overrides_only_what_differs(monkeypatch):
    monkeypatch.setitem(GAME_TYPES, BestOfThree.name, BestOfThree())
    terms = Terms.from_json({"game": "Best of Three", "stake": 100})
    assert tally([(0, 150), (1, 1)], terms) is None
    assert tally([(0, 150), (1, 1), (1, 1)], terms) == ginrummy.Result(1, (150, 2), (0, 190), 10)


def test_a_type_does_not_inherit_its_place_in_the_kernel():
    class Longer(Classic):
        name = "longer"

    assert (Classic.in_kernel, Longer.in_kernel, BestOfThree.in_kernel) == (True, False, False)
