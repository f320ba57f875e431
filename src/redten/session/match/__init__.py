"""The match at the table and the player's rank, as their dialog shows them."""
