"""The room, with no HTTP and no SQL. `room.py` puts its parts together."""
