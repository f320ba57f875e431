"""Keeping a save and its history in the browser's storage. It takes a save and gives one back, and drives nothing."""
