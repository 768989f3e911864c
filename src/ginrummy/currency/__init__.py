"""Showing and reading sums in a player's currency. The books themselves are always in pence sterling."""
