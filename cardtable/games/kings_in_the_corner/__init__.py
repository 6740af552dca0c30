"""Kings in the Corner: build down on eight shared piles, and be the first with no cards."""
