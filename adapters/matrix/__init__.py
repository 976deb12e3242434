"""Matrix, with end-to-end encryption."""

from adapters.matrix.adapter import Matrix

__all__ = ["Matrix"]
