"""The public types of edits, tokens and results. They need no torch."""
