"""The game in progress: its snapshot, history, log, saves and settings."""
