"""Wording pages and scripts in the reader's language."""
