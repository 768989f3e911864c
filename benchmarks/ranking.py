"""Whether the review puts the bots in their true order, by the points that it says they lose."""

from itertools import islice, pairwise
from statistics import fmean, stdev
from time import process_time

from benchmarks.verdicts import verdict
from benchmarks.watching import watched_deals
from ginrummy.coach import judge
from ginrummy.coach.hints import warm_up_coach
from ginrummy.coach.reviews import accuracy

WEAKEST_FIRST = ("beginner", "simple", "club", "expert")
OPPONENT = "expert"
DEALS = 150
SEED = 30_000


def mean_loss(bot: str) -> float:
    """Prints the bot's row. Moves in one deal are not independent, so the interval is taken over deals."""
    judged = (
        [judge(game.view(0), move) for game, move in turns]
        for turns in islice(watched_deals(bot, OPPONENT, SEED), DEALS)
    )
    deals = [[each for each in deal if each.grade != "forced"] for deal in judged]
    verdicts = [each for deal in deals for each in deal]
    mean = fmean(each.loss for each in verdicts)
    margin = (
        1.96 * stdev(sum(each.loss - mean for each in deal) for deal in deals) * DEALS**0.5 / len(verdicts)
    )
    mistakes = fmean(each.kind is not None for each in verdicts)
    print(
        f"{bot:9} {mean:6.2f} ± {margin:.2f} {mistakes:9.1%} {accuracy(verdicts):8.1f}% {len(verdicts):10,}"
    )
    return mean


def main() -> int:
    warm_up_coach()
    print(f"{DEALS} deals each against {OPPONENT}. Loss is in points a decision, with its 95% interval.")
    print("Bot                Loss  Mistakes  Accuracy  Decisions")
    began = process_time()
    losses = [mean_loss(bot) for bot in WEAKEST_FIRST]
    print(
        f"{(process_time() - began) / (DEALS * len(losses)):.2f} CPU-seconds for one seat's moves in a deal."
    )
    is_met = all(weaker > stronger for weaker, stronger in pairwise(losses))
    print(f"True order: {verdict(is_met)}")
    return int(not is_met)
