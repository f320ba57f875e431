"""The computer players as company. It follows from what the table has seen, and never from a hand or a hidden side."""
