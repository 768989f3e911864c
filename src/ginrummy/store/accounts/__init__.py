"""Players: sign-ins, blocks, profiles, and the export and deletion of their data."""
