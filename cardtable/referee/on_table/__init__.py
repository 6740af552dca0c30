"""Reads a game's state from the table's piles and chips, and lays one back."""
