"""Where in a model the signal is: hidden states on disk, probes fitted to them, and their plots."""
