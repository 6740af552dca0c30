"""Easy, Normal and the reasons in Hearts and the other games of avoiding points."""
