"""Tournaments on the web: what requests may hold, the message, and the sockets that push it."""
