"""Reading members' names from the club's own spreadsheet."""
