"""The mode of a finished game under review."""
