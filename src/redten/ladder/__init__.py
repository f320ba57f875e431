"""Matches and the player's rank, worked out from the history. The page downloads this package after the first hand."""
