"""Reads cards of one's own from a CSV file or a folder of pictures."""
