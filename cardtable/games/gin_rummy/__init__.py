"""Gin Rummy."""

from cardtable.games.gin_rummy.rules import GinRummy

GAME = GinRummy
