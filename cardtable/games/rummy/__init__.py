"""Rummy and 500 Rummy: one game, whose members are rulebooks."""
