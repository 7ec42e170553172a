"""A client of a live Codabench, written against release 1.25."""
