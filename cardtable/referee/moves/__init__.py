"""The moves that are offered or due, and the one that a request means."""
