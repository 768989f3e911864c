"""Whole games on the score pad: deals won, terms, then winner, totals, payout and rake."""


def _money(target, stake):
    return {"game": "money", "target": target, "stake": stake, "buy_in": 1000}


TALLIES = {
    "Money Play pays the difference in totals": (
        "0:45 1:52", _money(50, 5), (1, [71, 178], [465, 1481], 54)),
    "a whitewash earns 100, and the loss stops at the buy-in": (
        "0:60 0:44", _money(100, 10), (0, [356, 0], [1925, 0], 75)),
    "many small deals beat the player who reached the target": (
        "1:10 1:12 1:14 1:9 1:20 1:15 1:10 0:100", _money(100, 5), (1, [226, 272], [770, 1207], 23)),
    "level totals are a tie": (
        "1:9 1:9 1:9 1:9 1:10 0:50", _money(50, 5), (None, [176, 176], [1000, 1000], 0)),
    "a shutout doubles the points and not the bonuses": (
        "0:26 0:30 0:8 0:40", {"game": "classic"}, (0, [408, 0], [0, 0], 0)),
    "Classic's game bonus is for reaching the target": (
        "0:90 1:80 1:27", {"game": "classic"}, (1, [115, 257], [0, 0], 0)),
    "in Classic the target wins, even against a higher total": (
        "0:1 " * 9 + "1:10", {"game": "classic", "target": 10, "stake": 100}, (1, [234, 135], [0, 190], 10)),
    "Match Play adds nothing": (
        "0:40 1:12 0:60", {"game": "match", "stake": 1000}, (0, [100, 12], [1925, 0], 75)),
    "First to Knock is one deal, and half a penny of rake rounds up": (
        "1:3", {"game": "first-to-knock", "stake": 5}, (1, [0, 3], [0, 9], 1)),
    "Purse Play rakes deal by deal until a purse is empty": (
        "0:31 1:9 0:70", {"game": "purse", "stake": 10, "buy_in": 500}, (0, [101, 9], [965, 0], 35)),
    "Purse Play has no target, and ends where the list does": (
        "0:150 1:150", {"game": "purse"}, (None, [150, 150], [0, 0], 0)),
}  # fmt: skip


def result_json(result):
    return dict(zip(("winner", "totals", "payout", "rake"), result, strict=True))
