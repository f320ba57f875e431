"""Matches, training and measurements. Nothing that a player runs imports it."""
