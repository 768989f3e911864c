"""Who plays whom, with a module for each format."""
