"""Making the weights file. All but `settings` needs PyTorch, and nothing else in `redten` does."""
