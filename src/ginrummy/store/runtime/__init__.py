"""What the room's processes keep in the database to work together."""
