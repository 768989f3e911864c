"""Money as a caller sees it: exchange rates, their currency, and their statement."""
