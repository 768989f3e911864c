"""Push notices: what they are about, what they say, and where they may be sent."""
