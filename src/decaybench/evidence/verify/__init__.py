"""A submission's evidence card, from altered copies of the input data put through the ordinary runner."""
