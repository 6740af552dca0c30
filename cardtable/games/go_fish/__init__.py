"""Go Fish."""

from cardtable.games.go_fish.rules import GoFish

GAME = GoFish
