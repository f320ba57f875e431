"""The `redten` command."""
