"""How a benchmark says whether it reached its target."""


def verdict(is_met: bool) -> str:
    return "met" if is_met else "MISSED"
