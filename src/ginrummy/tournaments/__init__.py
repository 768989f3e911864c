"""Tournaments as pure functions on plain data: pairing, standings and prizes."""
