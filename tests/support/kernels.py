"""`make kernels`: compiles what many test files need, so that two workers do not each compile it."""

from ginrummy.room.runtime.precompile import precompile_bots, precompile_referee

if __name__ == "__main__":
    print("Loading the kernels. Compiling them takes a minute or two, once.", flush=True)
    precompile_referee()
    precompile_bots()
