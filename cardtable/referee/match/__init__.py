"""From one round to the next: the deal, the score, and changes of rules and seats."""
