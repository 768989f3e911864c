"""`simple` against itself in the arena, beside OpenSpiel's simple bot driven from Python. One core each."""

import tracemalloc
from random import Random
from statistics import median
from time import process_time

import pyspiel

from ginrummy.bots.arena import play_match

ROUNDS = 5
OUR_GAMES, THEIR_DEALS = 40_000, 500
TARGET_RATIO = 500


def our_rate(seed: int) -> float:
    started = process_time()
    report = play_match("simple", "simple", games=OUR_GAMES, seed=seed, workers=1)
    return report.deals / (process_time() - started)


def their_rate(seed: int) -> float:
    game, random = pyspiel.load_game("gin_rummy"), Random(seed)
    bots = [pyspiel.make_simple_gin_rummy_bot(game.get_parameters(), seat) for seat in range(2)]
    started = process_time()
    for _ in range(THEIR_DEALS):
        state = game.new_initial_state()
        for bot in bots:
            bot.restart()
        while not state.is_terminal():
            if state.is_chance_node():
                state.apply_action(random.choice(state.legal_actions()))
            else:
                state.apply_action(bots[state.current_player()].step(state))
    return THEIR_DEALS / (process_time() - started)


def peak_megabytes(games: int) -> float:
    tracemalloc.start()
    play_match("simple", "simple", games=games, workers=1)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def main() -> None:
    play_match("simple", "simple", games=2)
    rounds = [(our_rate(seed), their_rate(seed)) for seed in range(ROUNDS)]
    ours, theirs = (median(rates) for rates in zip(*rounds, strict=True))
    print(f"Deals a second of processor time: the median of {ROUNDS} rounds.")
    print(f"ginrummy   {ours:9,.0f}\nOpenSpiel  {theirs:9,.0f}")
    verdict = "met" if ours / theirs >= TARGET_RATIO else "MISSED"
    print(f"Ratio      {ours / theirs:9,.0f}  target {TARGET_RATIO}: {verdict}")
    for games in (OUR_GAMES // 4, OUR_GAMES * 4):
        print(f"The most memory that {games:,} games allocate: {peak_megabytes(games):.1f} MB")
