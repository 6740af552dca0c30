"""Easy and Normal in the games of taking tricks."""
