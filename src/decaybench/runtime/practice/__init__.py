"""Judging methods on the training data alone, as the starting kit does."""
