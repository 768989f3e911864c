"""Organisers, and what they look after."""
