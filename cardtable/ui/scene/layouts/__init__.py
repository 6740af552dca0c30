"""Where each pile and card lies in the window, for each shape of game."""
