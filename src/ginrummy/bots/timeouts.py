"""How long a program has for a move in the arena. It is apart, so that `--help` need not load the arena."""

TIMEOUT_SECONDS, MAX_TIMEOUT_SECONDS = 10.0, 3600.0
