"""What an organiser sets for the whole room."""
