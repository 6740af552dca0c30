"""Palace: play out your hand, then your face-up cards, then those that you have never seen."""
