"""Showdowns that gin programs tend to get wrong: knocker, defender, outcome and points."""

_RUN_SET_RUN = "3H 4H 5H 9S 9D 9C JC QC KC"
_GIN = f"2H {_RUN_SET_RUN}"
_TWO_SEVENS = "7S 7H JC QC KC TD JD QD KD 2D"

SHOWDOWNS = {
    "one lay-off opens the way for the next": (
        "AC AD AH AS 3C 4C 5C 6C 2H 4S", "7C 8C 9H TH JH KC KD KS 5D 6S", "knock", 5),
    "a plain knock scores the difference": (
        "2C 3C 4C 8D 8H 8S JD QD KD 9H", "5S 6S 7S TC TH TS 3D 4H AD 5D", "knock", 4),
    "the defender keeps a card that its own set needs": (
        f"{_RUN_SET_RUN} 4D", "6H 6S 6D TD JD QD 2S 3S 4S AC", "undercut", 28),
    "a tie goes to the defender": (
        f"{_RUN_SET_RUN} 4D", "6H 6S 6D TD JD QD AS 2S 3S 4C", "undercut", 25),
    "gin takes no lay-offs": (
        _GIN, "6H 9H TD JD QD AS 2S 3S 4S 2C", "gin", 42),
    "gin is never undercut": (
        _GIN, "TD JD QD AS 2S 3S 4S 7C 7D 7H", "gin", 25),
    "a six goes on the run, not the set, so that the seven can follow": (
        "3H 4H 5H 6S 6D 6C JC QC KC 5D", "6H 7H AS 2S 3S TD JD QD KD AC", "undercut", 29),
    "the defender gives up a set for four lay-offs": (
        "3H 4H 5H 3S 4S 5S JC QC KC 8D", "6S 6H 6D 7H 7S TD JD QD KD AC", "undercut", 26),
    "the knocker's fourth seven closes the set and leaves the run short": (
        "4S 5S 6S 7S 7C 7D 7H AC 2D 3H", "8S 9S JC QC KC TD JD QD KD 2H", "knock", 13),
    "three sets leave fewer openings than three runs": (
        "4S 5S 6S 4H 5H 6H 4D 5D 6D 3C", _TWO_SEVENS, "knock", 13),
    "a knocker who declares the runs pays for it": (
        "4S 5S 6S / 4H 5H 6H / 4D 5D 6D / 3C", _TWO_SEVENS, "undercut", 26),
    "eleven melded cards are Big Gin": (
        "AS 2S 3S 4S 5S 9H 9D 9C JD QD KD", "6S 9S 2C 3C 4C 7H 7D 7C KH QH", "big-gin", 66),
    "nothing is laid off on deadwood": (
        "6H 7H 8H 9H TH JH QH KH 2C 2D", "2H 2S AC 3C 4D 5S 6C 7D 8S 9C", "knock", 43),
    "a defender may lay off the whole hand": (
        "4H 5H 6H 4S 5S 6S JC QC KC AD", "AH 2H 3H 7H 8H 9H 7S 8S 3S TC", "undercut", 26),
}  # fmt: skip
