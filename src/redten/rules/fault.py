"""What the errors that carry more than a sentence have in common."""


class Fault(ValueError):
    def __reduce__(self) -> tuple[object, ...]:
        """A copy or a pickle skips `__init__`, whose arguments are not the error's `args`."""
        return ValueError.__new__, (type(self),) + self.args, self.__dict__
