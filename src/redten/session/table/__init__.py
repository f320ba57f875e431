"""The table that every mode plays on: the selection, the moves, the pace and what is shown. It knows no save."""
