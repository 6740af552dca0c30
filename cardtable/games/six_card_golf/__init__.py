"""Six-Card Golf: swap cards into two rows of three, for the lowest score."""
