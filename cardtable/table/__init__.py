"""Piles, seats, and the actions that change them. No rules and no pixels."""
