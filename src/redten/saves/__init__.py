"""What is kept, as values: games, settings, totals and progress, and how each is read back (docs/formats.md)."""
