"""Tables, clocks, the lobby, money and ratings. No HTTP and no SQL."""
