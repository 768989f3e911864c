"""Backing up and restoring a whole room."""
