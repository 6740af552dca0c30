"""Joins a game to the table: reads a round from it, judges actions, lays the next round."""
