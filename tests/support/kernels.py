"""`make kernels`: compiles what many test files need, so that two workers do not each compile it."""

from ginrummy.bots.arena import play_match
from ginrummy.room.runtime.precompile import precompile_bots, precompile_referee

if __name__ == "__main__":
    print("Loading the kernels. Compiling them takes a minute or two, once.", flush=True)
    precompile_referee()
    precompile_bots()
    # The arena has one loop for the plain bots, and one for each learned bot.
    for name in ("club", "expert", "master"):
        play_match(name, "simple", games=2, seed=0)
