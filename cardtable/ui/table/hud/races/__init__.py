"""What is drawn around the cards in the games of speed and memory."""
