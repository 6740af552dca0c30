"""Why a bid, call or card is good in the games of taking tricks."""
