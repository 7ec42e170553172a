"""Running both programs on a submission as a Codabench worker does, and packing a submission."""
