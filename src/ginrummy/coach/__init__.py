"""Hints and reviews. The coach judges from one seat's view, so never by hindsight."""

from ginrummy.coach.hints import Hint, hint
from ginrummy.coach.reviews import review
from ginrummy.coach.verdicts import Verdict, judge

__all__ = ["Hint", "Verdict", "hint", "judge", "review"]
