"""The arena's results, for a person."""

from collections.abc import Mapping, Sequence

from ginrummy.bots.arena import Estimate, MatchReport
from ginrummy.cli.output import say, say_table
from ginrummy.cli.wording import counted, terms_words


def _with_interval(estimate: Estimate, style: str) -> str:
    mean, interval = estimate
    if interval is None:
        return format(mean, style)
    return f"{mean:{style}} (95% interval {interval[0]:{style}} to {interval[1]:{style}})"


def _say_heading(report: MatchReport, games: str, seconds: float) -> None:
    say(f"{terms_words(report.terms)}: {games}, seed {report.seed}, {seconds:,.1f} s", "dim")


def say_match(report: MatchReport) -> None:
    _say_heading(report, f"{counted(report.games, 'game')}, {counted(report.deals, 'deal')}", report.seconds)
    rates = report.rates
    rows = [["Games won", *(f"{wins:,}" for wins in report.wins)]]
    if any(report.forfeits):
        rows.append(["Games forfeited", *(f"{count:,}" for count in report.forfeits)])
    rows += [
        [f"Deals won by {way}", *(f"{rate:.1%}" for rate in rates[way])]
        for way in ("knock", "gin", "undercut")
    ]
    say_table(("", *report.players), rows, right=(1, 2))
    ties = report.games - sum(report.wins)
    say(f"Void deals: {rates['void']:.1%}." + (f" Tied games: {ties:,}." if ties else ""))
    say()
    say(f"{report.players[0]} wins {_with_interval(report.win_rate, '.1%')}", "bold")
    say(f"Points a deal: {_with_interval(report.points_per_deal, '+.2f')}")
    if report.terms.stake:
        say(f"Pence a game, after rake: {_with_interval(report.pence_per_game, '+,.1f')}")


def say_round_robin(players: Sequence[str], reports: Mapping[tuple[int, int], MatchReport]) -> None:
    """A cross-table, strongest first."""
    cells: dict[tuple[int, int], str] = {}
    wins = [0] * len(players)
    for (first, second), report in reports.items():
        mean, interval = report.win_rate
        margin = 100 * max(abs(end - mean) for end in interval or (0, 1))
        for player, other, won in ((first, second, report.wins[0]), (second, first, report.wins[1])):
            cells[player, other] = f"{100 * won / report.games:.1f} ±{margin:.1f}"
            wins[player] += won
    order = sorted(range(len(players)), key=lambda player: -wins[player])
    any_report = reports[0, 1]
    seconds = sum(report.seconds for report in reports.values())
    _say_heading(any_report, f"{counted(any_report.games, 'game')} a pairing", seconds)
    rows = [
        (
            f"{place} {players[player]}",
            *(cells.get((player, other), "–") for other in order),
            f"{100 * wins[player] / any_report.games / (len(players) - 1):.1f}",
        )
        for place, player in enumerate(order, 1)
    ]
    headings = ("", *(f"v {place}" for place in range(1, len(players) + 1)), "All")
    say_table(headings, rows, right=range(1, len(headings)))
    say("Percentage of games won by the row's player, with 95% intervals.", "dim")
