"""War."""

from cardtable.games.war.rules import War

GAME = War
