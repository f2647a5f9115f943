"""Giving classes the names by which users know them."""

from typing import Any


def publish(namespace: dict[str, Any]) -> None:
    """Given a package's `globals()`, makes it the `__module__` of the classes that it exports from
    its private files. Pickles and tracebacks then name the package, which never moves."""
    package = namespace["__name__"]
    for value in map(namespace.get, namespace["__all__"]):
        if isinstance(value, type) and value.__module__.startswith(f"{package}._"):
            value.__module__ = package
