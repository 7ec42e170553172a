"""The command line. It holds no logic, and each command imports what it needs so that `--help` is instant."""

from decaybench.cli.app import main

__all__ = ["main"]
