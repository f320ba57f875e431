"""How a command fails."""


class Problem(Exception):
    """Something that the user can put right. It is printed as one line, with no traceback."""


class BadPlayer(Problem, ValueError):
    """A player of a match cannot be seated, or has given no legal move."""
