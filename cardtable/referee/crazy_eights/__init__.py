"""The referee for Crazy Eights."""
