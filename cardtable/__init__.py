"""Card Table: a real deck with no rules, and a referee on call."""
