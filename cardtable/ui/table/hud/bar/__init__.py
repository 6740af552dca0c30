"""The bar along the top, with its buttons and the scoreboard."""
