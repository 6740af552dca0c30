"""Cheat: lay cards face down, say what they are, and catch those who lie."""
