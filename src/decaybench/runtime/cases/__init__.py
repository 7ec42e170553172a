"""What a method is, and what it is given."""

from decaybench.runtime.cases.interface import Cases, Method

__all__ = ["Cases", "Method"]
