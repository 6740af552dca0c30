"""Past mistakes, set out again so that the better move can be looked for."""
