"""Tables' logs, and the summaries that lists are read from."""
