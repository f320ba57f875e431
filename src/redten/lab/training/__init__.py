"""Making the weights file. All but `settings` needs PyTorch."""
