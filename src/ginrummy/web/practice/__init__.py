"""Playing alone, on the web: what the routes of today's deals and puzzles share."""
