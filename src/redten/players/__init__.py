"""The computer players. Each is given a view and a seed, and the same two always give the same move."""
