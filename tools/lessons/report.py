"""The figures as the tables of docs/lessons.md."""

from ginrummy.cards.card import RANKS
from ginrummy.coach.advice import LESSONS
from ginrummy.coach.lessons.figures import Figure
from ginrummy.messages import Message
from ginrummy.rules.units import Json

START, END = "<!-- measured -->\n", "<!-- end of measured -->\n"


def _table(headings: list[str], rows: list[list[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in [headings, ["---"] * len(headings), *rows])


def _points(figure: Figure) -> str:
    return f"{figure.points} ({figure.points_interval})"


def _share(figure: Figure) -> str:
    return f"{figure.share} ({figure.share_interval})"


def tables(figures: Json) -> str:
    deals, worth, layouts, sevens = (figures[key] for key in ("deals", "worth", "set_before_run", "sevens"))
    advice = _table(
        ["Advice", "What changes", *(f"Against `{bot}`, {deals[bot]:,} deals" for bot in worth)],
        [
            [
                f"{number}. {Message(f'lesson.advice.{number}.title')}",
                str(Message(f"lesson.advice.{number}.without")),
                *(_points(worth[bot][number - 1]) for bot in worth),
            ]
            for number in LESSONS
        ],
    )
    ends = _table(
        ["Both players", "Median gone", "Under 15", "15 to 20", "Over 20"],
        [
            [f"`{bot}`", str(end["median"]), *(_share(end[part]) for part in ("before", "within", "after"))]
            for bot, end in figures["deal_ends"].items()
        ],
    )
    ranks = _table(
        ["Rank", "Ends in a meld", "Points for being dealt one"],
        [
            [rank, _share(melded), _points(dealt)]
            for rank, melded, dealt in zip(RANKS, sevens["melded"], sevens["dealt"], strict=True)
        ],
    )
    parts = [
        advice,
        "### A card that fits a set and a run belongs on the set",
        f"Of {layouts['knocks']:,} knocks by `club`, {layouts['choices']:,} had that choice. The set scored "
        f"more in {layouts['better']:,} and less in {layouts['worse']:,},\n"
        f"for {_points(layouts['gain'])} points a choice.",
        "### Deals usually end with half to two thirds of the stock gone",
        ends,
        "### Sevens are the most useful cards, and should not be thrown early",
        f"Keeping sevens until half-way changes `club`'s points a deal by {_points(sevens['keeping'])}.",
        ranks,
    ]
    return "\n\n".join(parts) + "\n"


def with_tables(page: str, figures: Json) -> str:
    """The page, with what stands between its two marks written afresh."""
    return page[: page.index(START)] + START + tables(figures) + page[page.index(END) :]
