"""Playing many games between levels or commands, on all cores."""
