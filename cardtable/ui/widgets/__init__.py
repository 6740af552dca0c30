"""The few controls the program needs. They take several fingers and can face any edge."""
