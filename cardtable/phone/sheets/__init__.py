"""What a phone reads over its table: the rules, the history, a result and its review."""
