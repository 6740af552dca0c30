"""The trick-taking games. Each is a choice of options, and the defaults make Hearts."""

from cardtable.games.tricks.game import Tricks

GAME = Tricks
