"""Red Ten (红十): a climbing card game with hidden sides. The names that this package gives are in `redten.api`."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from redten.api import *  # noqa: F403


def __getattr__(name: str) -> object:
    """The API is imported at its first use, so that the page and the command need not wait for it."""
    if name == "__version__":
        from importlib.metadata import version

        return version("redten")
    import redten.api

    if name != "__all__" and name not in redten.api.__all__:
        raise AttributeError(f"module 'redten' has no attribute {name!r}")
    return getattr(redten.api, name)


def __dir__() -> object:
    return __getattr__("__all__")
