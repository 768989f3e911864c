"""Whole games on the score pad: deals won, terms, then winner, totals, payout and rake."""


def _money(target, stake):
    return {"game": "money", "target": target, "stake": stake, "buy_in": 1000}


def _classic(target, **house):
    return {"game": "classic", "target": target, "house": house}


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
    "Hollywood writes a first win in one game, a second in two, and the rest in three": (
        "0:40 1:30 0:65 1:20 0:50 0:55", {"game": "hollywood"}, (0, [880, 100], [0, 0], 0)),
    "shut out of game 1, a player starts in game 2": (
        "0:60 0:45 1:30 1:80 1:25", {"game": "hollywood"}, (1, [430, 620], [0, 0], 0)),
    "one deal can end all three games": (
        "0:1 0:1 0:1 1:5 0:99", {"game": "hollywood"}, (0, [1029, 30], [0, 0], 0)),
    "the higher sum wins, whoever won more of the three games": (
        "0:99 0:95 1:50 1:50 0:90 1:50", {"game": "hollywood"}, (0, [773, 500], [0, 0], 0)),
    "Hollywood pays the difference in the three games' sums": (
        "0:40 1:30 0:65 1:20 0:50 0:55", {"game": "hollywood", "stake": 1, "buy_in": 1000},
        (0, [880, 100], [1702, 220], 78)),
    "extra boxes count at the end only": (
        "0:62:gin 1:30:undercut 0:88:gin:doubled", _classic(150, extra_boxes=True),
        (0, [450, 80], [0, 0], 0)),
    "a shutout can double the game bonus": (
        "0:70 0:35", _classic(100, shutout="bonus", line_bonus=20), (0, [345, 0], [0, 0], 0)),
    "a shutout can double everything": (
        "0:70 0:35", _classic(100, shutout="all"), (0, [510, 0], [0, 0], 0)),
    "a shutout can double nothing": (
        "0:70 0:35", _classic(100, shutout="none"), (0, [255, 0], [0, 0], 0)),
    "a deal won for nothing is a box, and stops a shutout": (
        "1:0:undercut 0:100", _classic(100, undercut_bonus=0), (0, [225, 25], [0, 0], 0)),
    "a deal won for nothing wins First to Knock": (
        "1:0:undercut", {"game": "first-to-knock", "stake": 100, "house": {"undercut_bonus": 0}},
        (1, [0, 0], [0, 190], 10)),
    "Rounds won ignores extra boxes": (
        "0:40:gin 1:12 0:30:undercut",
        {"game": "money", "target": 50, "house": {"extra_boxes": True, "game_bonus": 50}},
        (0, [247, 38], [0, 0], 0)),
}  # fmt: skip


def result_json(result):
    return dict(zip(("winner", "totals", "payout", "rake"), result, strict=True))
