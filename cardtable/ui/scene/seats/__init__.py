"""Where the seats and their hands go, and the middle that they leave."""
