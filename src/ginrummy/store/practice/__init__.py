"""Playing alone, in SQL: today's deals and puzzles."""
