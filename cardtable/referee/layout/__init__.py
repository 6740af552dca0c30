"""How a game's piles lie, as plain data for a screen or a picture."""
