"""Connecting, migrating, and running queries off the event loop."""
