"""Keeping the session in the browser's storage, and reading, exporting and importing the history."""
