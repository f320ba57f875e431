"""The mode of a game against the computers, and the ways in which one begins."""
