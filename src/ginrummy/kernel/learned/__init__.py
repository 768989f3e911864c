"""The learned bots: their features, their networks and their search."""
