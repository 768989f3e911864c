"""Cards, and reading and writing them."""
