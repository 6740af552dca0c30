"""Looking back over a round."""
