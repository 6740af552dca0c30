"""Blackjack: each player against the house, to end nearer 21 without going over."""
