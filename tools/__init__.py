"""What makes parts of the product, and is not shipped with it."""
