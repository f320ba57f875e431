"""Red Ten (红十): a climbing card game for one person and three computer players."""
