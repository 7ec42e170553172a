"""Whether a method reads the model's internals, and whether the model uses what is read."""
