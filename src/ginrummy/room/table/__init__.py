"""One table, as pure functions: its log, the steps that extend it, and what a seat is sent."""
