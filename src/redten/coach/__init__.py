"""Hints, reading the sides and the review. All but the hindsight is worked out from one seat's view."""
