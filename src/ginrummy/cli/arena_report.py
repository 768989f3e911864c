"""Printing the arena's results as tables."""

from collections.abc import Mapping, Sequence

from ginrummy.bots.arena import Estimate, MatchReport
from ginrummy.cli.formatting import format_terms, pluralize
from ginrummy.cli.output import print_line, print_table


def _with_interval(estimate: Estimate, style: str) -> str:
    mean, interval = estimate
    if interval is None:
        return format(mean, style)
    return f"{mean:{style}} (95% interval {interval[0]:{style}} to {interval[1]:{style}})"


def _print_heading(report: MatchReport, games: str, seconds: float) -> None:
    print_line(f"{format_terms(report.terms)}: {games}, seed {report.seed}, {seconds:,.1f} s", "dim")


def print_match(report: MatchReport) -> None:
    _print_heading(
        report, f"{pluralize(report.games, 'game')}, {pluralize(report.deals, 'deal')}", report.seconds
    )
    rates = report.rates
    rows = [["Games won", *(f"{wins:,}" for wins in report.wins)]]
    if any(report.forfeits):
        rows.append(["Games forfeited", *(f"{count:,}" for count in report.forfeits)])
    rows += [
        [f"Deals won by {way}", *(f"{rate:.1%}" for rate in rates[way])]
        for way in ("knock", "gin", "undercut")
    ]
    print_table(("", *report.players), rows, right=(1, 2))
    ties = report.games - sum(report.wins)
    print_line(f"Void deals: {rates['void']:.1%}." + (f" Tied games: {ties:,}." if ties else ""))
    print_line()
    print_line(f"{report.players[0]} wins {_with_interval(report.win_rate, '.1%')}", "bold")
    print_line(f"Points a deal: {_with_interval(report.points_per_deal, '+.2f')}")
    if report.terms.stake:
        print_line(f"Pence a game, after rake: {_with_interval(report.pence_per_game, '+,.1f')}")


def print_round_robin(players: Sequence[str], reports: Mapping[tuple[int, int], MatchReport]) -> None:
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
    _print_heading(any_report, f"{pluralize(any_report.games, 'game')} a pairing", seconds)
    rows = [
        (
            f"{place} {players[player]}",
            *(cells.get((player, other), "–") for other in order),
            f"{100 * wins[player] / any_report.games / (len(players) - 1):.1f}",
        )
        for place, player in enumerate(order, 1)
    ]
    headings = ("", *(f"v {place}" for place in range(1, len(players) + 1)), "All")
    print_table(headings, rows, right=range(1, len(headings)))
    print_line("Percentage of games won by the row's player, with 95% intervals.", "dim")
