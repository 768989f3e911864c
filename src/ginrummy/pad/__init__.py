"""The score pad for a game with real cards: a sheet, the changes to it, and what it adds up to. Pure."""
