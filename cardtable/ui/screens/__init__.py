"""The start screen, the table, and the panels that open above them."""
