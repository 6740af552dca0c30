"""Makes the view that a phone is sent, from what its seat may know."""
