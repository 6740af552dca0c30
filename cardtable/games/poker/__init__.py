"""Poker: Texas Hold'em and Five-Card Draw, each a rulebook of one game."""
