"""What several commands share: output folders, files that people write, and a Ray cluster."""
