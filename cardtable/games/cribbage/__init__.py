"""Cribbage."""

from cardtable.games.cribbage.game import Cribbage

GAME = Cribbage
