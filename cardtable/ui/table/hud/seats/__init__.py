"""What is drawn at each seat: its plate and face, its cover and its Peek strip."""
