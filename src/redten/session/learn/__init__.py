"""The modes of the guided game, a lesson and a puzzle."""
