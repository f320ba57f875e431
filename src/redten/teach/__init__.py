"""The guided game, the lessons and the puzzles, as data; and the solver for the puzzles' open hands."""
