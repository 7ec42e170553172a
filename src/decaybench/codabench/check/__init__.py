"""What Codabench would refuse in a bundle, or silently get wrong. docs/organizers.md has a summary."""

from decaybench.codabench.check.bundle import check_bundle
from decaybench.codabench.check.findings import Finding

__all__ = ["Finding", "check_bundle"]
