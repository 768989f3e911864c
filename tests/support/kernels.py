"""`make kernels`: compiles what many test files need, so that two workers do not each compile it."""

from ginrummy.room.warming import warm_up_bots, warm_up_referee

if __name__ == "__main__":
    print("Loading the kernels. Compiling them takes a minute or two, once.", flush=True)
    warm_up_referee()
    warm_up_bots()
