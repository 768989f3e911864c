"""Playing alone, as pure functions: today's deals and puzzles."""
