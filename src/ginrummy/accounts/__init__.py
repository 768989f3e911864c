"""Who a player is: ids, names, passwords and ratings."""
