"""Finding a game: the lobby's lists, invitations, quick matches and rematches."""
