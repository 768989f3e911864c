"""The drawings behind the pack of cards. `python -m art` puts them together."""
