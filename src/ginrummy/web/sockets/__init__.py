"""Reading from and writing to WebSockets."""
