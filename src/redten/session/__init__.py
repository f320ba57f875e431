"""One person's sitting: turns, selection, aids, points and history. It has no clock, I/O or randomness of its own."""
