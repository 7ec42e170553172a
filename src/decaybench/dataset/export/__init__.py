"""A built competition as a dataset for publishing, in the layout of the Hugging Face Hub."""

from decaybench.dataset.export.folder import write_export

__all__ = ["write_export"]
