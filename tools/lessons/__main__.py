"""`make lessons`: measure the advice and mine the positions again. The same bots give the same files."""

import argparse
import json
from pathlib import Path

from ginrummy.coach.lessons.figures import FIGURES_FILE, as_stored
from ginrummy.coach.lessons.positions import POSITIONS_FILE
from ginrummy.rules.units import Json
from tools.lessons import claims
from tools.lessons.mining import mine
from tools.lessons.report import with_tables
from tools.lessons.worth import advice_worth

SEED = 1
DEALS = {"club": 400_000, "simple": 100_000, "expert": 20_000}


def measure(deals: dict[str, int]) -> Json:
    rows = claims.club_deals(deals["club"], SEED)
    return {
        "deals": deals,
        "worth": {bot: advice_worth(bot, count, SEED) for bot, count in deals.items()},
        "set_before_run": claims.set_before_run(rows),
        "deal_ends": {bot: claims.deal_ends(bot, count // 2, SEED) for bot, count in deals.items()},
        "sevens": claims.sevens(rows, SEED),
    }


def _write(path: Path, data: object) -> None:
    path.write_text(json.dumps(data, ensure_ascii=False, indent=1) + "\n", encoding="utf-8")
    print("Wrote", path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=["figures", "positions"])
    parser.add_argument("--page", type=Path, help="a Markdown page whose tables to write afresh")
    options = parser.parse_args()
    if options.only != "positions":
        figures = measure(DEALS)
        _write(FIGURES_FILE, as_stored(figures))
        if options.page:
            options.page.write_text(with_tables(options.page.read_text("utf-8"), figures), "utf-8")
    if options.only != "figures":
        _write(POSITIONS_FILE, [position.as_json() for position in mine(SEED)])


if __name__ == "__main__":
    main()
