"""Pixels: cached pictures, and putting them on the screen. All alpha here is premultiplied."""
