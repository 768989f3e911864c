"""Whether `expert` keeps its lead over `club` at Hollywood, and under each house rule that clubs play."""

from benchmarks.verdicts import verdict
from ginrummy import Terms
from ginrummy.bots.arena import play_match

GAMES = 10_000
SEED = 1
# Rules that change only the totals are played at a penny a point, since only money shows their effect.
_STAKED = {"game": "hollywood", "stake": 1, "buy_in": 100_000}
TABLES = {
    "Match Play": {},
    "knock_limit 5": {"house": {"knock_limit": 5}},
    "opening eleven": {"house": {"opening": "eleven"}},
    "last_take": {"house": {"last_take": True}},
    "Straight": {"variant": "straight"},
    "Straight, last_take": {"variant": "straight", "house": {"last_take": True}},
    "Both bonuses 0": {"house": {"gin_bonus": 0, "undercut_bonus": 0}},
    "Hollywood": _STAKED,
    "game_bonus 500": _STAKED | {"house": {"game_bonus": 500}},
    "line_bonus 0": _STAKED | {"house": {"line_bonus": 0}},
    "extra_boxes": _STAKED | {"house": {"extra_boxes": True}},
    "shutout all": _STAKED | {"house": {"shutout": "all"}},
}


def lowest_share_won(name: str, terms: Terms) -> float:
    """Prints the table's row, and returns the low end of its interval."""
    report = play_match("expert", "club", games=GAMES, terms=terms, seed=SEED)
    (share, shares), (pence, sums) = report.win_rate, report.pence_per_game
    assert shares
    assert sums
    (low, high), (least, most) = shares, sums
    money = f"  {pence:+.0f}p a game ({least:.0f} to {most:.0f})" if terms.stake else ""
    print(f"{name:20} {share:.1%} ({low:.1%} to {high:.1%}){money}", flush=True)
    return low


def main() -> int:
    print(f"Games that expert wins of {GAMES:,} against club, with 95% intervals.")
    lows = [lowest_share_won(name, Terms.from_json(terms)) for name, terms in TABLES.items()]
    is_met = min(lows) > 0.5
    print(f"Ahead at every table: {verdict(is_met)}")
    return int(not is_met)
