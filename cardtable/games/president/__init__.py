"""President."""

from cardtable.games.president.rules import President

GAME = President
