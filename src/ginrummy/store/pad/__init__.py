"""Score sheets for games with real cards."""
