"""Sending push notices."""
