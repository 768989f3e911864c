"""Tournaments in SQL: saving and loading them, finding them, and starting their runtime."""
