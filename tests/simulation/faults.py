"""What goes wrong, and how often."""

from collections import Counter
from random import Random

# The chance of each fault at each opportunity, in a run of average severity.
CHANCES = {
    "dropped messages": 0.02,
    "repeated messages": 0.03,
    "reordered messages": 0.03,
    "broken sockets": 0.004,
    "failed reads": 0.01,
    "failed commits": 0.02,
    "commits whose answer was lost": 0.02,
    "commits that landed after their error": 0.005,
    "lost listeners": 0.004,
    "kills": 0.015,
    "orderly restarts": 0.005,
    "database outages": 0.008,
}


class Faults:
    def __init__(self, seed):
        self.seed = seed
        self.severity = self.random("severity").choice([0.3, 1, 1, 3])
        self.counts = Counter()

    def random(self, *owner):
        """Each actor draws from its own generator, so the order of a set in the room changes nothing."""
        return Random(str((self.seed, *owner)))

    def strike(self, fault, random):
        struck = random.random() < CHANCES[fault] * self.severity
        self.counts[fault] += struck
        return struck

    def end(self):
        self.severity = 0
