"""Draws a view of the table, and finds what lies under a pointer."""
