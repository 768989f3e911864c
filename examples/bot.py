import json
import sys

from ginrummy import deadwood


def choose(view):
    hand, legal = set(view["hand"]), view["legal"]
    if len(hand) == 10:
        helps = "take" in legal and deadwood([*hand, view["pile"][-1]]) < deadwood([*hand])
        return "take" if helps else "draw" if "draw" in legal else "pass"
    if "big-gin" in legal:
        return "big-gin"
    # Leave the least deadwood, and knock if that is allowed.
    return min(legal, key=lambda move: (deadwood([*hand - {move[-2:]}]), "knock" not in move))


if __name__ == "__main__":
    for line in sys.stdin:
        print(choose(json.loads(line)), flush=True)
