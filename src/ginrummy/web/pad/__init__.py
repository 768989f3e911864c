"""The score pad as replies, sockets and spreadsheets carry it."""
