"""Rulebooks: the files that teach a game and set the table for it. They are data, never code."""
