"""The rules of each refereed game. Nothing here knows about a table or a window."""
