"""What a screen reader is told of the window, and what it may do there."""
