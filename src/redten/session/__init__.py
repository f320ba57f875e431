"""One person's sitting: turns, selection, aids, reviews and exercises. It has no clock, I/O or randomness of its own.

What the first screen does not need is imported inside the function that uses it. The page then downloads it while the
rest is starting (`scripts/bundle_python.py`).
"""
