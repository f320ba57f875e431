"""One person's visit: a stack of modes over one kind of table. It has no clock, I/O or randomness of its own.

The review, the exercises and the coach are imported inside the functions that use them, because the page downloads
them after the first hand (`scripts/bundle_python.py`).
"""
