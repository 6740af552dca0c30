"""What every refereed game shares. `game.Game` is what a new one fills in."""
