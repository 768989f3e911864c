"""Puzzles: one decision from a real deal, its answer, and which one a player gets next."""
