"""Trains the networks of `expert` and `master`. Run it with `make train`."""
