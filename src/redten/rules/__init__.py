"""The game itself: cards, plays, the table, a seat's view and the record. It imports nothing above it."""
