"""One referee for every game: it reads a round from the table, judges, and lays the next."""
